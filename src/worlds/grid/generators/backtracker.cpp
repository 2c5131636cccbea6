
#include "worlds/grid/generators/maze.hpp"

namespace pathreel::worlds {

DefaultEnds generate_backtracker(GridBuilder& builder, Random& random, const Options& options) {
  builder.begin_from_walls();
  std::vector<Point> trail{first_room};
  while (!trail.empty()) {
    const Point room = trail.back();
    const NearRooms unvisited =
        rooms_beside(builder, room, [&builder](Point next) { return builder.is_wall(next); });
    if (unvisited.empty()) {
      trail.pop_back();
    } else {
      trail.push_back(random.pick(unvisited));
      dig(builder, {room, trail.back()});
    }
  }
  return finish_maze(builder, random, options);
}

const Generator* backtracker_generator() {
  static constexpr Generator generator{"backtracker", "a maze of long, winding corridors",
                                       maze_options,  default_maze_size,
                                       true,          generate_backtracker};
  return &generator;
}

}  // namespace pathreel::worlds
