#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/geometry.hpp"
#include "trace/world.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

/// Up, down, left, right: the neighbour order.
inline constexpr std::array<Point, 4> straight_steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

constexpr Point moved(Point from, Point step, int times = 1) {
  return {from.x + step.x * times, from.y + step.y * times};
}

/// "[3, 4]", as a scenario spells a cell.
std::string cell_name(Point cell);

inline Terrain wall_terrain() { return {}; }
inline Terrain plain_terrain(int cost = 1) { return {cost * trace::unit_cost}; }
inline Terrain mud_terrain() { return {5 * trace::unit_cost, false, "mud"}; }
inline Terrain water_terrain() { return {10 * trace::unit_cost, false, "water"}; }
inline Terrain with_coin(Terrain terrain) {
  terrain.coin = true;
  return terrain;
}

/// The index of the terrain among the grid's, where it is added if it is new. An InputError if
/// there is no room for it.
std::uint8_t terrain_index(Grid& grid, const Terrain& terrain);

/// Leaves the wall and the terrains in use, sorted, so that equal maps are equal grids.
void sort_terrains(Grid& grid);

}  // namespace pathreel::worlds
