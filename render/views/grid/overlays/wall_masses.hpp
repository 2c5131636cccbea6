#pragma once

#include "views/grid/grid_frame.hpp"

namespace pathreel::paint::grids {

/// Covers the gaps between walls, so that they read as solid masses and not as tiles.
void add_wall_masses(const GridFrame& frame);

}  // namespace pathreel::paint::grids
