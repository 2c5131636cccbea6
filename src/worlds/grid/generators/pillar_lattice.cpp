#include "worlds/grid/generators/maze.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<OptionSpec, 1> lattice_options{{
    {"spacing", OptionType::integer, "2", "the cells from one pillar to the next", "", 2, 1000},
}};

DefaultEnds generate_lattice(GridBuilder& builder, Random& /*random*/, const Options& options) {
  const auto spacing = static_cast<int>(options.integer("spacing"));
  const Point last = last_room(builder);
  build_border(builder);
  for (int y = spacing; y < last.y; y += spacing) {
    for (int x = spacing; x < last.x; x += spacing) {
      builder.fill({x, y});
    }
  }
  if (spacing == 2) {
    builder.mark_as_maze();
  }
  return {first_room, last};
}

}  // namespace

const Generator* lattice_generator() {
  static constexpr Generator generator{"lattice",
                                       "evenly spaced pillars within a border",
                                       lattice_options,
                                       default_maze_size,
                                       true,
                                       generate_lattice};
  return &generator;
}

}  // namespace pathreel::worlds
