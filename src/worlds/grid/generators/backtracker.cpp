
#include "worlds/grid/generators/maze.hpp"

namespace pathreel::worlds {

Ends generate_backtracker(Plot& plot, Random& random, const Options& options) {
  plot.begin_from_walls();
  std::vector<Point> trail{first_room};
  while (!trail.empty()) {
    const Point room = trail.back();
    const NearRooms unvisited =
        rooms_beside(plot, room, [&plot](Point next) { return plot.is_wall(next); });
    if (unvisited.empty()) {
      trail.pop_back();
    } else {
      trail.push_back(random.pick(unvisited));
      dig(plot, {room, trail.back()});
    }
  }
  return finish_maze(plot, random, options);
}

const Generator* backtracker_generator() {
  static constexpr Generator generator{"backtracker", "a maze of long, winding corridors",
                                       maze_options,  default_maze_size,
                                       true,          generate_backtracker};
  return &generator;
}

}  // namespace pathreel::worlds
