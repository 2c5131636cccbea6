#include "worlds/grid/generators/maze.hpp"

namespace pathreel::worlds {
namespace {

/// A random frontier room joins a random neighbour that is already in the maze.
DefaultEnds generate_prim(GridBuilder& builder, Random& random, const Options& options) {
  builder.begin_from_walls();
  std::vector<Point> frontier;
  std::vector<bool> seen(builder.grid().cells.size());
  const auto is_unseen = [&](Point room) { return !seen[builder.grid().node(room)]; };
  const auto is_in_maze = [&builder](Point room) { return !builder.is_wall(room); };
  const auto widen_frontier = [&](Point room) {
    for (const Point next : rooms_beside(builder, room, is_unseen)) {
      seen[builder.grid().node(next)] = true;
      frontier.push_back(next);
    }
  };

  const Point origin = random_room(builder, random);
  seen[builder.grid().node(origin)] = true;
  builder.open(origin);
  widen_frontier(origin);
  while (!frontier.empty()) {
    const Point room = random.take(frontier);
    dig(builder, {random.pick(rooms_beside(builder, room, is_in_maze)), room});
    widen_frontier(room);
  }
  return finish_maze(builder, random, options);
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
