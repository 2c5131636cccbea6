#pragma once

#include <vector>

#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/walls.hpp"

namespace pathreel::search {

/// The goals in the order that every entry visits them, judged by true costs on the grid as it
/// starts. Under `nearest` and `best`, those that are out of reach come last.
std::vector<Node> visiting_order(const worlds::Grid& grid, const Walls& walls);

}  // namespace pathreel::search
