#include "views/grid/cells/framed_cells.hpp"

#include <algorithm>
#include <cstdint>

namespace pathreel::paint::grids {
namespace {

/// A map that is no larger has room enough, and its thick walls were drawn on purpose.
constexpr int largest_unframed_side = 40;

/// Each row is searched only outside what is covered so far, so most maps take few steps.
Rect open_extent(const worlds::Grid& grid) {
  Rect open;
  for (int y = 0; y < grid.height; ++y) {
    int first = 0;
    while (first < grid.width && grid.is_wall(grid.node({first, y}))) {
      ++first;
    }
    if (first == grid.width) {
      continue;
    }
    int last = grid.width - 1;
    while (last > first && last >= open.right() && grid.is_wall(grid.node({last, y}))) {
      --last;
    }
    open = hull(open, {first, y, last - first + 1, 1});
  }
  return open;
}

}  // namespace

Rect framed_cells(const worlds::Grid& grid) {
  const Rect all{0, 0, grid.width, grid.height};
  if (!grid.generator.empty() || grid.maze ||
      std::max(grid.width, grid.height) <= largest_unframed_side) {
    return all;
  }
  Rect open = open_extent(grid);
  for (const worlds::Change& change : grid.changes) {
    const Point cell = grid.point(change.cell);
    open = hull(open, {cell.x, cell.y, 1, 1});
  }
  const int margin = 2 + std::max(open.width, open.height) / 40;
  const Rect framed = intersection(open.inset(-margin, -margin), all);
  const bool worth_it =
      std::int64_t{framed.width} * framed.height * 3 < std::int64_t{all.width} * all.height * 2;
  return worth_it ? framed : all;
}

}  // namespace pathreel::paint::grids
