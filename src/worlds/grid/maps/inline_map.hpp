#pragma once

#include "worlds/grid/maps/legend.hpp"
#include "worlds/grid/maps/map.hpp"

namespace pathreel::worlds {

/// Reads `grid.map`: a block of rows, a list of rows, or one line with `/` between rows.
Map read_inline_map(const Member& map, const Legend& legend);

}  // namespace pathreel::worlds
