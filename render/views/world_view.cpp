#include "views/world_view.hpp"

#include "paint/entries.hpp"
#include "views/grid/grid_view.hpp"
#include "views/puzzle/puzzle_view.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint {

std::unique_ptr<WorldView> make_world_view(const Stage& stage, std::size_t panel, Rect area,
                                           ViewOptions options) {
  if ((worlds::as_puzzle(panel_world(stage, panel)) != nullptr)) {
    return make_puzzle_view(stage, panel, area, options);
  }
  return grids::make_grid_view(stage, panel, area, options);
}

}  // namespace pathreel::paint
