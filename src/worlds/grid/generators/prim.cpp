#include "worlds/grid/generators/maze.hpp"

namespace pathreel::worlds {
namespace {

/// A random frontier room joins a random neighbour that is already in the maze.
Ends generate_prim(Plot& plot, Random& random, const Options& options) {
  plot.begin_from_walls();
  std::vector<Point> frontier;
  std::vector<bool> seen(plot.grid().cells.size());
  const auto is_unseen = [&](Point room) { return !seen[plot.grid().node(room)]; };
  const auto is_in_maze = [&plot](Point room) { return !plot.is_wall(room); };
  const auto widen_frontier = [&](Point room) {
    for (const Point next : rooms_beside(plot, room, is_unseen)) {
      seen[plot.grid().node(next)] = true;
      frontier.push_back(next);
    }
  };

  const Point origin = random_room(plot, random);
  seen[plot.grid().node(origin)] = true;
  plot.open(origin);
  widen_frontier(origin);
  while (!frontier.empty()) {
    const Point room = random.take(frontier);
    dig(plot, {random.pick(rooms_beside(plot, room, is_in_maze)), room});
    widen_frontier(room);
  }
  return finish_maze(plot, random, options);
}

}  // namespace

const Generator* prim_generator() {
  static constexpr Generator generator{
      "prim",       "a maze that grows outwards, with many short dead ends",
      maze_options, default_maze_size,
      true,         generate_prim};
  return &generator;
}

}  // namespace pathreel::worlds
