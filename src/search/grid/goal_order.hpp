#pragma once

#include <cstddef>
#include <vector>

#include "search/grid/walls.hpp"

namespace pathreel::search {

/// The table behind `best` doubles with each goal.
inline constexpr std::size_t max_best_order_goals = 16;

/// The goals in the order that every entry visits them, judged by true costs on the grid as it
/// starts. Under `nearest` and `best`, those that are out of reach come last.
std::vector<Node> visiting_order(const trace::Grid& grid, const Walls& walls);

}  // namespace pathreel::search
