#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "timeline/runs/scene_runs.hpp"
#include "trace/replay.hpp"

namespace pathreel::timeline {

/// One run at one moment.
class RunAtTick {
 public:
  /// The entry must have a run.
  RunAtTick(const PanelRun& of, Position at) : entry(of), position(std::move(at)) {}

  const PanelRun& entry;
  const Position position;

  [[nodiscard]] const trace::Result& result() const { return entry.run->result; }
  /// Played to the position when it is first wanted.
  const trace::Replay& replay();
  /// The index of the next expansion, if it was recorded.
  [[nodiscard]] std::optional<std::size_t> next_expansion() const;

 private:
  std::optional<trace::Replay> replay_;
};

struct EntryFigure {
  std::string_view name;
  std::string (*text)(RunAtTick&);
};
std::span<const EntryFigure> entry_figures();

struct SceneFigure {
  std::string_view name;
  std::string (*text)(const SceneRuns&, std::int64_t tick);
};
std::span<const SceneFigure> scene_figures();

}  // namespace pathreel::timeline
