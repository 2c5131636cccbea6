#include "worlds/grid/search/wall_map.hpp"

#include "worlds/grid/grid.hpp"
#include "worlds/search/directions.hpp"

namespace pathreel::search {
namespace {

int sides_needed(worlds::Diagonal rule) {
  switch (rule) {
    case worlds::Diagonal::always:
      return 0;
    case worlds::Diagonal::cut:
      return 1;
    case worlds::Diagonal::no_cut:
      return 2;
    default:
      return 3;
  }
}

}  // namespace

WallMap::WallMap(const worlds::Grid& grid)
    : stride_(grid.width + 2), open_(static_cast<std::size_t>(stride_) * (grid.height + 2)) {
  std::array<std::uint8_t, 256> is_open{};
  for (std::size_t kind = 0; kind < grid.terrains.size(); ++kind) {
    is_open[kind] = grid.terrains[kind].cost > 0 ? 1 : 0;
  }
  const int width = grid.width;
  for (int y = 0; y < grid.height; ++y) {
    const std::uint8_t* kinds = &grid.cells[grid.node({0, y})];
    std::uint8_t* row = &open_[index({0, y})];
    for (int x = 0; x < width; ++x) {
      row[x] = is_open[kinds[x]];
    }
  }
  for (int sides = 0; sides < 16; ++sides) {
    for (int corner = straight_directions; corner < 8; ++corner) {
      const Point step = directions[corner].step;
      const int open = (sides >> (step.y < 0 ? 0 : 1) & 1) + (sides >> (step.x < 0 ? 2 : 3) & 1);
      diagonals_[sides] |= open >= sides_needed(grid.diagonal) ? 1 << corner : 0;
    }
  }
}

}  // namespace pathreel::search
