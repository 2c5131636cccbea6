#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/wall_map.hpp"

namespace pathreel::search {

/// A cheapest way to a cell, at true costs.
struct Way {
  Cost cost = infinite_cost;
  Route cells;  ///< Empty if there is no way.
};

/// The way from `source` to each of `targets`, by a separate Dijkstra that no entry's options
/// affect. It stops once it has found the nearest `enough` of them.
std::vector<Way> cheapest_ways(const worlds::Grid& grid, const WallMap& walls, Node source,
                               std::span<const Node> targets, std::size_t enough);

/// The goals in the order that every entry visits them, judged by true costs on the grid as it
/// starts. Under `nearest` and `best`, those that are out of reach come last.
std::vector<Node> visiting_order(const worlds::Grid& grid, const WallMap& walls);

}  // namespace pathreel::search
