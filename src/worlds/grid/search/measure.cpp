#include "worlds/grid/search/measure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/grid_space.hpp"
#include "worlds/grid/search/sight.hpp"

namespace pathreel::search {
namespace {

bool costs_root_two(const worlds::Grid& grid, Node from, Node to) {
  const Point a = grid.point(from);
  const Point b = grid.point(to);
  return a.x != b.x && a.y != b.y && grid.diagonal_cost != unit_cost;
}

/// Adds up exactly and rounds once, so that paths of equal cost give the same number.
double sum_beyond(const worlds::Grid& grid, std::span<const Node> path, Cost base) {
  constexpr Cost hundredth = unit_cost / 100;
  std::array<Cost, 2> sums{};
  for (std::size_t index = 1; index < path.size(); ++index) {
    const bool slanted = costs_root_two(grid, path[index - 1], path[index]);
    sums[slanted ? 1 : 0] += (entry_cost(grid.terrain(path[index])) - base) / hundredth;
  }
  return static_cast<double>(sums[0]) / 100 +
         static_cast<double>(sums[1]) / 100 * std::numbers::sqrt2;
}

std::int64_t coins_on(const worlds::Grid& grid, std::span<const Node> cells) {
  std::vector<Node> coins;
  std::copy_if(cells.begin(), cells.end(), std::back_inserter(coins),
               [&](Node cell) { return grid.terrain(cell).coin; });
  std::sort(coins.begin(), coins.end());
  return std::unique(coins.begin(), coins.end()) - coins.begin();
}

void measure_corners(const worlds::Grid& grid, trace::Result& result) {
  std::vector<Node> crossed{result.path.front()};
  double length = 0;
  for (std::size_t index = 1; index < result.path.size(); ++index) {
    const Point from = grid.point(result.path[index - 1]);
    const Point to = grid.point(result.path[index]);
    const double across = to.x - from.x;
    const double down = to.y - from.y;
    length += std::sqrt(across * across + down * down);
    worlds::follow_line(from, to, [&](Point /*previous*/, Point cell) {
      crossed.push_back(grid.node(cell));
      return true;
    });
  }
  result.cost = length * trace::to_number(entry_cost(grid.terrain(result.path.back())));
  result.penalty = result.cost - length;
  result.coins = coins_on(grid, crossed);
}

}  // namespace

Cost move_cost(const worlds::Grid& grid, Node from, Node to) {
  return trace::scaled(entry_cost(grid.terrain(to)),
                       costs_root_two(grid, from, to) ? trace::root_two : unit_cost);
}

double path_cost(const worlds::Grid& grid, std::span<const Node> path) {
  return sum_beyond(grid, path, 0);
}

void measure_path(const worlds::Grid& grid, bool any_angle, trace::Result& result) {
  if (result.path.empty()) {
    return;
  }
  result.moves = static_cast<std::int64_t>(result.path.size()) - 1;
  if (any_angle) {
    return measure_corners(grid, result);
  }
  result.cost = path_cost(grid, result.path);
  result.penalty = sum_beyond(grid, result.path, unit_cost);
  result.coins = coins_on(grid, result.path);
}

}  // namespace pathreel::search
