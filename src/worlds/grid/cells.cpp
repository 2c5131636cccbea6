#include "worlds/grid/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/error.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

std::string cell_name(Point cell) { return fmt::format("[{}, {}]", cell.x, cell.y); }

std::uint8_t terrain_index(Grid& grid, const Terrain& terrain) {
  const auto index = static_cast<std::size_t>(
      std::find(grid.terrains.begin(), grid.terrains.end(), terrain) - grid.terrains.begin());
  if (index > UINT8_MAX) {
    throw InputError("the map has more than 255 kinds of ground; give some symbols one meaning");
  }
  if (index == grid.terrains.size()) {
    grid.terrains.push_back(terrain);
  }
  return static_cast<std::uint8_t>(index);
}

void sort_terrains(Grid& grid) {
  std::array<bool, 256> used{};
  for (const std::uint8_t cell : grid.cells) {
    used[cell] = true;
  }
  std::vector<Terrain> kept{wall_terrain()};
  for (std::size_t i = 0; i < grid.terrains.size(); ++i) {
    if (used[i] && grid.terrains[i].cost != 0) {
      kept.push_back(grid.terrains[i]);
    }
  }
  std::sort(kept.begin(), kept.end(), [](const Terrain& a, const Terrain& b) {
    return std::tie(a.cost, a.coin, a.name) < std::tie(b.cost, b.coin, b.name);
  });
  const std::vector<Terrain> before = std::exchange(grid.terrains, std::move(kept));
  std::array<std::uint8_t, 256> renumbered{};
  for (std::size_t i = 0; i < before.size(); ++i) {
    renumbered[i] = used[i] ? terrain_index(grid, before[i]) : 0;
  }
  for (std::uint8_t& cell : grid.cells) {
    cell = renumbered[cell];
  }
}

}  // namespace pathreel::worlds
