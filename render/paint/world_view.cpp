#include "paint/world_view.hpp"

#include "paint/grid/grid_view.hpp"
#include "paint/parts/entries.hpp"
#include "paint/puzzle/puzzle_view.hpp"

namespace pathreel::paint {

std::unique_ptr<WorldView> make_world_view(const Stage& stage, std::size_t panel, Rect area,
                                           ViewOptions options) {
  if (std::holds_alternative<trace::Puzzle>(panel_world(stage, panel))) {
    return make_puzzle_view(stage, panel, area, options);
  }
  return grids::make_grid_view(stage, panel, area, options);
}

}  // namespace pathreel::paint
