#pragma once

#include <cstdint>
#include <vector>

#include "analysis/compare/run_view.hpp"

namespace pathreel::compare {

/// A run just before one of its steps: what it is about to expand, and from among what.
struct Standpoint {
  Standpoint(RunView of, std::int64_t step);

  /// The frontier's entry for a node that another run expands; null if it is not there.
  [[nodiscard]] const trace::Event* find(const Standpoint& other) const;

  RunView view;
  const trace::Event* next = nullptr;         ///< Null if the run has ended.
  std::vector<const trace::Event*> frontier;  ///< The forward side first; each next out first.
  bool has_frontier = false;                  ///< False for a trace without pushes.
  std::int64_t iteration = 0;
  trace::Cost bound = trace::unknown_cost;
};

}  // namespace pathreel::compare
