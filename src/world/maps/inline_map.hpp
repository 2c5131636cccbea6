#pragma once

#include "world/maps/legend.hpp"
#include "world/maps/map.hpp"

namespace pathreel::world {

/// Reads `grid.map`: a block of rows, a list of rows, or one line with `/` between rows.
Map read_inline_map(const Member& map, const Legend& legend);

}  // namespace pathreel::world
