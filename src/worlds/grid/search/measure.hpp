#pragma once

#include <span>

#include "search/core/vocabulary.hpp"
#include "trace/trace.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::search {

/// The true cost of one move between neighbours.
Cost move_cost(const worlds::Grid& grid, Node from, Node to);

/// The true cost of a path that lists every cell, with the real √2.
double path_cost(const worlds::Grid& grid, std::span<const Node> path);

/// Fills in the moves, cost, penalty and coins of `result.path`. With `any_angle` it lists corners.
void measure_path(const worlds::Grid& grid, bool any_angle, trace::Result& result);

}  // namespace pathreel::search
