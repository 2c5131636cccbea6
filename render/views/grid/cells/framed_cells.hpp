#pragma once

#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

/// The cells that a picture of the whole map shows. A map that is mostly solid wall round its open
/// part, as a robot's is, is framed on that part. The cells alone decide, so a trace draws the
/// same.
Rect framed_cells(const worlds::Grid& grid);

}  // namespace pathreel::paint::grids
