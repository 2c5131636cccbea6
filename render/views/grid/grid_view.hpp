#pragma once

#include <memory>

#include "views/world_view.hpp"

namespace pathreel::paint::grids {

std::unique_ptr<WorldView> make_grid_view(const Stage& stage, std::size_t panel, Rect area,
                                          ViewOptions options);

/// The room that the view of a race would fill in an area of this size.
Size grid_view_size(const Stage& stage, std::size_t panel, Size area);

}  // namespace pathreel::paint::grids
