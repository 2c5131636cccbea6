#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/walls.hpp"

namespace pathreel::search {

/// A cheapest way to a cell, at true costs.
struct Way {
  Cost cost = infinite_cost;
  Route cells;  ///< Empty if there is no way.
};

/// The way from `source` to each of `targets`, by a Dijkstra of its own that no entry's options
/// touch. It stops once it has found the nearest `enough` of them.
std::vector<Way> cheapest_ways(const worlds::Grid& grid, const Walls& walls, Node source,
                               std::span<const Node> targets, std::size_t enough);

}  // namespace pathreel::search
