#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/geometry.hpp"
#include "trace/world.hpp"

namespace pathreel::world {

/// Up, down, left, right: the neighbour order.
inline constexpr std::array<Point, 4> straight_steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

constexpr Point moved(Point from, Point step, int times = 1) {
  return {from.x + step.x * times, from.y + step.y * times};
}

/// "[3, 4]", as a scenario spells a cell.
std::string cell_name(Point cell);

inline trace::Terrain wall_terrain() { return {}; }
inline trace::Terrain plain_terrain(int cost = 1) { return {cost * trace::unit_cost}; }
inline trace::Terrain mud_terrain() { return {5 * trace::unit_cost, false, "mud"}; }
inline trace::Terrain water_terrain() { return {10 * trace::unit_cost, false, "water"}; }
inline trace::Terrain with_coin(trace::Terrain terrain) {
  terrain.coin = true;
  return terrain;
}

/// The index of the terrain among the grid's, where it is added if it is new. An InputError if
/// there is no room for it.
std::uint8_t terrain_index(trace::Grid& grid, const trace::Terrain& terrain);

/// Leaves the wall and the terrains in use, sorted, so that equal maps are equal grids.
void sort_terrains(trace::Grid& grid);

}  // namespace pathreel::world
