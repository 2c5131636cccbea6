#pragma once

#include <cstdint>
#include <vector>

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
  /// If it has a place for each node, it gets the lowest g at which each is expanded.
  std::vector<Cost> distances;
  Route negative_cycle;  ///< The one that ended the search, with its first node again at the end.

  /// Call before each expansion. Throws OutOfBudget or Interrupted.
  void ask_for_step(const Arrival& at) {
    if (counts.expanded >= checkpoint_) {
      pass_checkpoint(at.node, at.g);
    }
  }

  /// Begins the search for the next goal, or a new plan. One that `repairs` keeps the frontier and
  /// all that is known.
  void begin_plan(Node from, Node to, bool repairs);
  /// Records something that the agent or the world did.
  void note(EventKind kind, Node node, Node parent = no_node, Cost g = unknown_cost);

 private:
  void pass_checkpoint(Node node, Cost g);

  std::int64_t budget_;
  std::int64_t checkpoint_ = 0;
  std::int64_t reported_ = 0;  ///< The steps that have been reported as progress.
};

}  // namespace pathreel::search
