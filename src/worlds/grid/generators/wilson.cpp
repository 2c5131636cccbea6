#include "worlds/grid/generators/maze.hpp"

namespace pathreel::worlds {
namespace {

/// On a larger grid the erased loops are left out of the carving, which they would swamp.
constexpr std::size_t most_cells_with_walks_shown = 10'000;

enum class RoomState : std::uint8_t { outside, on_walk, in_maze };

/// Walks at random from `room` to the maze, erasing each loop as it closes.
std::vector<Point> loop_erased_walk(GridBuilder& builder, Random& random,
                                    std::vector<RoomState>& states, Point room) {
  const auto state = [&](Point cell) -> RoomState& { return states[builder.grid().node(cell)]; };
  const bool shown = states.size() <= most_cells_with_walks_shown;
  std::vector<Point> walk{room};
  while (state(walk.back()) != RoomState::in_maze) {
    state(walk.back()) = RoomState::on_walk;
    const Point next = random.pick(rooms_beside(builder, walk.back(), [](Point) { return true; }));
    if (state(next) != RoomState::on_walk) {
      if (shown) {
        dig(builder, {walk.back(), next});
      }
      walk.push_back(next);
    }
    while (walk.back() != next) {
      const Point erased = walk.back();
      walk.pop_back();
      state(erased) = RoomState::outside;
      builder.fill(erased);
      builder.fill(RoomPair{walk.back(), erased}.door());
    }
  }
  return walk;
}

DefaultEnds generate_wilson(GridBuilder& builder, Random& random, const Options& options) {
  builder.begin_from_walls();
  std::vector<RoomState> states(builder.grid().cells.size(), RoomState::outside);
  const Point origin = random_room(builder, random);
  states[builder.grid().node(origin)] = RoomState::in_maze;
  builder.open(origin);

  const Point last = last_room(builder);
  for (int y = 1; y <= last.y; y += 2) {
    for (int x = 1; x <= last.x; x += 2) {
      const std::vector<Point> walk = loop_erased_walk(builder, random, states, {x, y});
      for (std::size_t i = 0; i + 1 < walk.size(); ++i) {
        states[builder.grid().node(walk[i])] = RoomState::in_maze;
        dig(builder, {walk[i], walk[i + 1]});
      }
    }
  }
  return finish_maze(builder, random, options);
}

}  // namespace

const Generator* wilson_generator() {
  static constexpr Generator generator{
      "wilson",     "a maze drawn evenly from all possible mazes, by random walks",
      maze_options, default_maze_size,
      true,         generate_wilson};
  return &generator;
}

}  // namespace pathreel::worlds
