#include "paint/world_view.hpp"

#include "paint/grid/grid_view.hpp"
#include "paint/parts/entries.hpp"

namespace pathreel::paint {

std::unique_ptr<WorldView> make_world_view(const Stage& stage, std::size_t panel, Rect area,
                                           ViewOptions options) {
  return grids::make_grid_view(stage, panel, area, options);
}

}  // namespace pathreel::paint
