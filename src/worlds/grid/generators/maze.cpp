#include "worlds/grid/generators/maze.hpp"

#include <cmath>

namespace pathreel::worlds {

Point last_room(const Plot& plot) {
  return {(plot.width() - 1) / 2 * 2 - 1, (plot.height() - 1) / 2 * 2 - 1};
}

Point random_room(const Plot& plot, Random& random) {
  const Point last = last_room(plot);
  const int column = random.between(0, last.x / 2);
  const int row = random.between(0, last.y / 2);
  return {2 * column + 1, 2 * row + 1};
}

std::vector<Passage> all_passages(const Plot& plot) {
  const Point last = last_room(plot);
  std::vector<Passage> passages;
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

void dig(Plot& plot, const Passage& passage) {
  plot.open(passage.from);
  plot.open(passage.door());
  plot.open(passage.to);
}

void build_border(Plot& plot) {
  const Point last = last_room(plot);
  for (int y = 0; y < plot.height(); ++y) {
    for (int x = 0; x < plot.width(); ++x) {
      if (x == 0 || y == 0 || x > last.x || y > last.y) {
        plot.fill({x, y});
      }
    }
  }
}

Ends finish_maze(Plot& plot, Random& random, const Options& options) {
  if (const double loops = options.number("loops"); loops > 0) {
    std::vector<Passage> shut = all_passages(plot);
    std::erase_if(shut, [&plot](const Passage& passage) { return !plot.is_wall(passage.door()); });
    for (auto left = std::llround(loops * static_cast<double>(shut.size())); left > 0; --left) {
      plot.open(random.take(shut).door());
    }
  }
  plot.mark_as_maze();
  return {first_room, last_room(plot)};
}

}  // namespace pathreel::worlds
