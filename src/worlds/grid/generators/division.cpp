#include "worlds/grid/generators/maze.hpp"

namespace pathreel::worlds {
namespace {

/// A block of rooms with no wall in it yet.
struct Chamber {
  Point first;
  Point last;
};

Point transposed(Point cell, bool swap) { return swap ? Point{cell.y, cell.x} : cell; }

/// Builds a wall with one door across the chamber, and adds the two halves to `chambers`.
void divide(GridBuilder& builder, Random& random, Chamber chamber, std::vector<Chamber>& chambers) {
  const int across = chamber.last.x - chamber.first.x;
  const int down = chamber.last.y - chamber.first.y;
  if (across == 0 || down == 0) {
    return;
  }
  // A level wall is an upright one with x and y swapped.
  const bool level = across == down ? random.below(2) == 0 : down > across;
  const Point first = transposed(chamber.first, level);
  const Point last = transposed(chamber.last, level);
  const int wall = first.x + 1 + 2 * random.between(0, (last.x - first.x) / 2 - 1);
  const int door = first.y + 2 * random.between(0, (last.y - first.y) / 2);
  for (int along = first.y; along <= last.y; ++along) {
    if (along != door) {
      builder.fill(transposed({wall, along}, level));
    }
  }
  chambers.push_back({transposed({wall + 1, first.y}, level), chamber.last});
  chambers.push_back({chamber.first, transposed({wall - 1, last.y}, level)});
}

DefaultEnds generate_division(GridBuilder& builder, Random& random, const Options& options) {
  build_border(builder);
  std::vector<Chamber> chambers{{first_room, last_room(builder)}};
  while (!chambers.empty()) {
    const Chamber chamber = chambers.back();
    chambers.pop_back();
    divide(builder, random, chamber, chambers);
  }
  return finish_maze(builder, random, options);
}

}  // namespace

const Generator* division_generator() {
  static constexpr Generator generator{
      "division",   "a maze of long straight walls, each with one door",
      maze_options, default_maze_size,
      true,         generate_division};
  return &generator;
}

}  // namespace pathreel::worlds
