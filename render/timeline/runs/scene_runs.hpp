#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storyboard/storyboard.hpp"
#include "timeline/runs/scene_clock.hpp"

namespace pathreel::timeline {

/// A scene's runs on their one clock, before any tick has a time.
class SceneRuns {
 public:
  /// A range of steps that starts after the last step, and a lineup too long to explain, are
  /// InputErrors.
  SceneRuns(const trace::Trace& trace, const trace::RunSummaries& summaries,
            const story::Scene& scene);
  SceneRuns(const SceneRuns&) = delete;
  SceneRuns& operator=(const SceneRuns&) = delete;

  [[nodiscard]] const story::Scene& scene() const { return *scene_; }
  [[nodiscard]] const std::vector<PanelRun>& entries() const { return entries_; }
  [[nodiscard]] const SceneClock& clock() const { return *clock_; }

  [[nodiscard]] std::vector<std::string> ids() const;
  /// The first panel whose entry has this id, in any letter case or spelling of an algorithm.
  [[nodiscard]] std::optional<std::size_t> panel_named(std::string_view id) const;

  /// False for a card, a dashboard or a study, whose runs stand at their end.
  [[nodiscard]] bool plays() const;
  [[nodiscard]] bool only_carves() const;
  /// Whether its steps have captions.
  [[nodiscard]] bool explains() const;

  /// The first and last ticks that the scene plays, and the tick at which every run is over.
  [[nodiscard]] std::int64_t first() const { return first_; }
  [[nodiscard]] std::int64_t last() const { return last_; }
  [[nodiscard]] std::int64_t end() const { return end_; }

  /// The steps of the longest run.
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  /// The steps of the longest work of a generator.
  [[nodiscard]] std::size_t carvings() const;
  [[nodiscard]] std::int64_t step_at(std::int64_t tick) const;
  /// The tick at which the clock reaches a step.
  [[nodiscard]] std::int64_t tick_of(std::int64_t step) const;
  /// The panels at a tick, with no path traced yet.
  [[nodiscard]] Moment moment(double tick) const;

 private:
  const story::Scene* scene_;
  std::vector<PanelRun> entries_;
  std::unique_ptr<SceneClock> clock_;
  std::int64_t first_ = 0;
  std::int64_t last_ = 0;
  std::int64_t end_ = 0;
  std::int64_t steps_ = 0;
};

}  // namespace pathreel::timeline
