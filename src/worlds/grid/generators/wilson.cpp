#include "worlds/grid/generators/maze.hpp"

namespace pathreel::worlds {
namespace {

/// On a larger grid the erased loops are left out of the carving, which they would swamp.
constexpr std::size_t most_cells_with_walks_shown = 10'000;

enum class RoomState : std::uint8_t { outside, on_walk, in_maze };

/// Walks at random from `room` to the maze, erasing each loop as it closes.
std::vector<Point> loop_erased_walk(Plot& plot, Random& random, std::vector<RoomState>& states,
                                    Point room) {
  const auto state = [&](Point cell) -> RoomState& { return states[plot.grid().node(cell)]; };
  const bool shown = states.size() <= most_cells_with_walks_shown;
  std::vector<Point> walk{room};
  while (state(walk.back()) != RoomState::in_maze) {
    state(walk.back()) = RoomState::on_walk;
    const Point next = random.pick(rooms_beside(plot, walk.back(), [](Point) { return true; }));
    if (state(next) != RoomState::on_walk) {
      if (shown) {
        dig(plot, {walk.back(), next});
      }
      walk.push_back(next);
    }
    while (walk.back() != next) {
      const Point erased = walk.back();
      walk.pop_back();
      state(erased) = RoomState::outside;
      plot.fill(erased);
      plot.fill(Passage{walk.back(), erased}.door());
    }
  }
  return walk;
}

Ends generate_wilson(Plot& plot, Random& random, const Options& options) {
  plot.begin_from_walls();
  std::vector<RoomState> states(plot.grid().cells.size(), RoomState::outside);
  const Point origin = random_room(plot, random);
  states[plot.grid().node(origin)] = RoomState::in_maze;
  plot.open(origin);

  const Point last = last_room(plot);
  for (int y = 1; y <= last.y; y += 2) {
    for (int x = 1; x <= last.x; x += 2) {
      const std::vector<Point> walk = loop_erased_walk(plot, random, states, {x, y});
      for (std::size_t i = 0; i + 1 < walk.size(); ++i) {
        states[plot.grid().node(walk[i])] = RoomState::in_maze;
        dig(plot, {walk[i], walk[i + 1]});
      }
    }
  }
  return finish_maze(plot, random, options);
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
