#pragma once

#include "views/grid/grid_frame.hpp"

namespace pathreel::paint::grids {

/// Whether the scene's words name cells, which the audience must then be able to find.
bool names_cells(const SceneContext& context);

/// The room that rulers take to the left of a map and above it.
Size ruler_room(const SceneContext& context, Size cells);

/// Numbers for the columns and rows, or for every few where they would touch.
void add_rulers(const GridFrame& frame);

}  // namespace pathreel::paint::grids
