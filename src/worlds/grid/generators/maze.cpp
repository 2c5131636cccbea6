#include "worlds/grid/generators/maze.hpp"

#include <cmath>

namespace pathreel::worlds {

Point last_room(const GridBuilder& builder) {
  return {(builder.width() - 1) / 2 * 2 - 1, (builder.height() - 1) / 2 * 2 - 1};
}

Point random_room(const GridBuilder& builder, Random& random) {
  const Point last = last_room(builder);
  const int column = random.between(0, last.x / 2);
  const int row = random.between(0, last.y / 2);
  return {2 * column + 1, 2 * row + 1};
}

std::vector<RoomPair> all_passages(const GridBuilder& builder) {
  const Point last = last_room(builder);
  std::vector<RoomPair> passages;
  for (int y = 1; y <= last.y; y += 2) {
    for (int x = 1; x <= last.x; x += 2) {
      if (x < last.x) {
        passages.push_back({{x, y}, {x + 2, y}});
      }
      if (y < last.y) {
        passages.push_back({{x, y}, {x, y + 2}});
      }
    }
  }
  return passages;
}

void dig(GridBuilder& builder, const RoomPair& passage) {
  builder.open(passage.from);
  builder.open(passage.door());
  builder.open(passage.to);
}

void build_border(GridBuilder& builder) {
  const Point last = last_room(builder);
  for (int y = 0; y < builder.height(); ++y) {
    for (int x = 0; x < builder.width(); ++x) {
      if (x == 0 || y == 0 || x > last.x || y > last.y) {
        builder.fill({x, y});
      }
    }
  }
}

DefaultEnds finish_maze(GridBuilder& builder, Random& random, const Options& options) {
  if (const double loops = options.number("loops"); loops > 0) {
    std::vector<RoomPair> shut = all_passages(builder);
    std::erase_if(shut,
                  [&builder](const RoomPair& passage) { return !builder.is_wall(passage.door()); });
    for (auto left = std::llround(loops * static_cast<double>(shut.size())); left > 0; --left) {
      builder.open(random.take(shut).door());
    }
  }
  builder.mark_as_maze();
  return {first_room, last_room(builder)};
}

}  // namespace pathreel::worlds
