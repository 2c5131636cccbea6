#include "worlds/grid/generators/generator.hpp"

#include <array>

#include "worlds/world_spec.hpp"

namespace pathreel::worlds {

// Each is defined in the file of its name.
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

std::vector<GeneratorInfo> generators() {
  std::vector<GeneratorInfo> infos;
  for (const Generator* generator : generator_table()) {
    infos.push_back({generator->name, generator->summary, generator->options});
  }
  return infos;
}

}  // namespace pathreel::worlds
