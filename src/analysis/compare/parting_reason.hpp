#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include "analysis/compare/run_view.hpp"

namespace pathreel::compare {

/// A run just before one of its steps: the node that it is about to expand, and its frontier.
struct StepState {
  StepState(RunView of, std::int64_t step);

  /// The frontier's entry for a node that another run expands; null if it is not there.
  [[nodiscard]] const trace::Event* find(const StepState& other) const;

  RunView view;
  const trace::Event* next = nullptr;         ///< Null if the run has ended.
  std::vector<const trace::Event*> frontier;  ///< Forward side first, in the order of removal.
  bool has_frontier = false;                  ///< False for a trace without pushes.
  std::int64_t iteration = 0;
  trace::Cost bound = trace::unknown_cost;
};

/// Why two runs that have agreed so far now expand different nodes, as in "a tie: …".
std::string likely_reason(const StepState& a, const StepState& b);

}  // namespace pathreel::compare
