#pragma once

#include "views/grid/sheet.hpp"

namespace pathreel::paint::grids {

/// Whether the scene's words name cells, which the audience must then be able to find.
bool names_cells(const Stage& stage);

/// The room that rulers take to the left of a map and above it.
Size ruler_room(const Stage& stage, Size cells);

/// Numbers for the columns and rows, or for every few where they would touch.
void add_rulers(const Sheet& sheet);

}  // namespace pathreel::paint::grids
