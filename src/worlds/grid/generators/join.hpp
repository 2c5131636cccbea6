#pragma once

#include <optional>

#include "worlds/grid/generators/grid_builder.hpp"

namespace pathreel::worlds {

/// Opens the fewest walls that join two open cells by straight moves, and returns how many.
///
/// Ties go to the shorter route, then to the one whose moves from `from` come first in neighbour
/// order. With `keep_border` no wall of the outermost ring is opened; if that leaves no route,
/// there is no result.
std::optional<int> join(GridBuilder& builder, Point from, Point to, bool keep_border);

}  // namespace pathreel::worlds
