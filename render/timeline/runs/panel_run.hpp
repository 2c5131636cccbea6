#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "storyboard/storyboard.hpp"
#include "timeline/moment.hpp"
#include "trace/run_summary.hpp"
#include "trace/trace.hpp"

namespace pathreel::timeline {

/// One panel's run, indexed by step.
struct PanelRun {
  PanelRun(const trace::Trace& trace, const trace::RunSummaries& summaries,
           const story::Panel& panel);

  const trace::World* world;
  const trace::Run* run = nullptr;  ///< Null for a world alone.
  std::string label;
  const trace::RunSummary* summary;

  [[nodiscard]] std::int64_t recorded() const { return summary->steps; }
  [[nodiscard]] std::int64_t steps() const;
  [[nodiscard]] std::size_t carvings() const { return world->traits().carving_steps; }
  /// How many moves are played back once it has finished; 0 where a path is drawn as a line.
  [[nodiscard]] std::int64_t slides() const;
  /// Where it stands when `step` is over. Beyond the recorded steps, at the sample before.
  [[nodiscard]] Position after(std::int64_t step) const;
  /// How many steps it has taken when so many events have happened, if the last of them is a late
  /// one; otherwise 0.
  [[nodiscard]] std::int64_t late_step(std::size_t events) const;

  /// The pseudocode's line at a position: that of the latest event from `since` on that names one,
  /// or, once a path is found, the line that returns it. 0 for none.
  [[nodiscard]] int lit_line(const Position& position, std::size_t since = 0) const;
  /// The sample that a position stands on; null among the recorded steps.
  [[nodiscard]] const trace::Sample* sample(const Position& position) const;
  /// Whether the latest event gives the next node away: iterative deepening ends a step by making
  /// the child that it expands next.
  [[nodiscard]] bool names_next(const Position& position) const;
};

}  // namespace pathreel::timeline
