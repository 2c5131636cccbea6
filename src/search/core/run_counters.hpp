#pragma once

#include <cstdint>

#include "search/core/recording.hpp"

namespace pathreel::search {

/// Thrown out of a search that may do no more, so that no algorithm has to watch its budget.
struct OutOfBudget {};

/// The totals of one run over all its plans. It also keeps the run to its budget.
class RunCounters {
 public:
  explicit RunCounters(std::int64_t budget) : budget_(budget) {}

  RunTotals counts;
  Recording* recording = nullptr;  ///< Null if the run is only counted.

  /// Call before each expansion. Throws OutOfBudget or Interrupted.
  void ask_for_step() {
    if (counts.expanded >= checkpoint_) {
      pass_checkpoint();
    }
  }

  /// Begins the search for the next goal, or a new plan. One that `repairs` keeps the frontier and
  /// all that is known.
  void begin_plan(Node from, Node to, bool repairs);
  /// Records something that the agent or the world did.
  void note(EventKind kind, Node node, Node parent = no_node, Cost g = unknown_cost);

 private:
  void pass_checkpoint();

  std::int64_t budget_;
  std::int64_t checkpoint_ = 0;
};

}  // namespace pathreel::search
