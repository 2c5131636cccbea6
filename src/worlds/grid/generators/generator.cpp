#include "worlds/grid/generators/generator.hpp"

#include <array>

namespace pathreel::worlds {

// Each is defined beside its algorithm in this folder.
const Generator* city_generator();
const Generator* empty_generator();
const Generator* backtracker_generator();
const Generator* prim_generator();
const Generator* kruskal_generator();
const Generator* wilson_generator();
const Generator* division_generator();
const Generator* lattice_generator();
const Generator* caves_generator();
const Generator* rooms_generator();
const Generator* terrain_generator();

std::span<const Generator* const> generator_table() {
  static const std::array table{
      city_generator(),    empty_generator(),  backtracker_generator(), prim_generator(),
      kruskal_generator(), wilson_generator(), division_generator(),    lattice_generator(),
      caves_generator(),   rooms_generator(),  terrain_generator(),
  };
  return table;
}

const Generator* find_generator(std::string_view name) {
  for (const Generator* generator : generator_table()) {
    if (generator->name == name) {
      return generator;
    }
  }
  return nullptr;
}

DefaultEnds corner_ends(const GridBuilder& builder) {
  const DefaultEnds corners{{1, 1}, {builder.width() - 2, builder.height() - 2}};
  DefaultEnds ends{corners.goal, corners.start};
  const auto depth = [](Point cell) { return cell.x + cell.y; };
  for (int y = 1; y < builder.height() - 1; ++y) {
    for (int x = 1; x < builder.width() - 1; ++x) {
      if (!builder.is_wall({x, y})) {
        ends.start = x + y < depth(ends.start) ? Point{x, y} : ends.start;
        ends.goal = x + y >= depth(ends.goal) ? Point{x, y} : ends.goal;
      }
    }
  }
  return depth(ends.start) < depth(ends.goal) ? ends : corners;
}

}  // namespace pathreel::worlds
