#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "trace/trace.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {

/// A 20 × 20 city in which only the number of coins matters.
inline worlds::Grid grid_with_coins(int coins) {
  worlds::Grid grid;
  grid.width = 20;
  grid.height = 20;
  grid.terrains = {{trace::unit_cost}, {trace::unit_cost, true}};
  grid.start = 21;
  grid.goals = {378};
  grid.generator = "city";
  grid.cells.assign(static_cast<std::size_t>(coins), 1);
  grid.cells.resize(400);
  return grid;
}

/// A run without events that found a path of straight moves.
inline trace::Run run_with_path(const std::string& label, std::int64_t expanded, std::int64_t moves,
                                double cost, std::int64_t coins = 0) {
  return {.id = label,
          .label = label,
          .method = {.algorithm = "bfs"},
          .result = {.outcome = trace::Outcome::found,
                     .expanded = expanded,
                     .generated = expanded + 1,
                     .peak_frontier = std::max<std::int64_t>(1, expanded / 10),
                     .peak_memory = expanded + 1,
                     .moves = moves,
                     .cost = cost,
                     .penalty = cost - static_cast<double>(moves),
                     .coins = coins}};
}

inline trace::Run run_without_path(const std::string& label, std::int64_t expanded) {
  trace::Run run = run_with_path(label, expanded, 0, 0);
  run.result.outcome = trace::Outcome::no_path;
  return run;
}

}  // namespace pathreel::test
