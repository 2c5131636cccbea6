#pragma once

#include <cstdint>

#include "trace/cost.hpp"

namespace pathreel::search {

/// The running totals of one run.
struct Counts {
  std::int64_t expanded = 0;
  std::int64_t generated = 0;
  std::int64_t frontier = 0;
  std::int64_t peak_frontier = 0;
  std::int64_t held = 0;  ///< Nodes in memory.
  std::int64_t peak_held = 0;
  std::int64_t plans = 0;
  std::int64_t iteration = 0;
  trace::Cost bound = trace::unknown_cost;
};

}  // namespace pathreel::search
