#pragma once

#include "paint/contour_values.hpp"
#include "views/grid/grid_frame.hpp"

namespace pathreel::paint::grids {

inline constexpr int most_picked_contours = 6;

/// The complete contours, along the sides of cells. Only while searching.
void add_contours(const GridFrame& frame, const ContourValues& contours, bool labelled);

}  // namespace pathreel::paint::grids
