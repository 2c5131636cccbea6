#include "worlds/grid/search/grid_drawn_ends.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "worlds/grid/flood.hpp"
#include "worlds/random.hpp"
#include "worlds/search/drawn_ends.hpp"

namespace pathreel::worlds {

trace::SharedWorld grid_with_drawn_ends(const trace::World& world, std::uint64_t seed,
                                        bool /*keep_goal*/) {
  Grid grid = grid_of(world);
  if (grid.changing()) {
    throw InputError("changes and guards are laid out for one walk, so --vary-ends cannot move it");
  }
  // On the diagonal, a cell would hide a swap of x and y.
  const auto off_diagonal = [&](std::vector<trace::Node> cells) {
    const auto is_on = [&](trace::Node cell) { return grid.point(cell).x == grid.point(cell).y; };
    if (!std::ranges::all_of(cells, is_on)) {
      std::erase_if(cells, is_on);
    }
    return cells;
  };
  Random random(seed);
  grid.start = random.pick(off_diagonal(largest_region(grid)));
  Flood flood(grid);
  draw_goals(off_diagonal(farther_half(flood.spread(grid.start))), random, grid.goals);
  return trace::share(std::move(grid));
}

}  // namespace pathreel::worlds
