// A* on 512 × 512 cities, against the A* that anyone would write with std::priority_queue.

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>
#include <queue>

#include "runs.hpp"
#include "stopwatch.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {
namespace {

struct Found {
  double cost = 0;
  std::int64_t expanded = 0;
};

Found plain_astar(const worlds::Grid& grid) {
  const bool diagonals = grid.diagonal != worlds::Diagonal::never;
  const Point goal = grid.point(grid.goals.front());
  const auto open = [&](Point p) { return grid.contains(p) && !grid.is_wall(grid.node(p)); };
  const auto h = [&](Point p) {
    const int across = std::abs(p.x - goal.x);
    const int down = std::abs(p.y - goal.y);
    return across + down + (diagonals ? (std::numbers::sqrt2 - 2) * std::min(across, down) : 0);
  };
  constexpr std::array<Point, 8> steps{
      {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  std::vector<double> g(grid.cells.size(), HUGE_VAL);
  std::vector<trace::Node> parents(grid.cells.size());
  std::vector<bool> closed(grid.cells.size());
  using Item = std::pair<double, trace::Node>;
  std::priority_queue<Item, std::vector<Item>, std::greater<>> frontier;
  g[grid.start] = 0;
  frontier.emplace(0, grid.start);
  Found found;
  while (!frontier.empty() && !closed[grid.goals.front()]) {
    const trace::Node node = frontier.top().second;
    frontier.pop();
    if (closed[node]) {
      continue;
    }
    closed[node] = true;
    found = {g[node], found.expanded + 1};
    const Point from = grid.point(node);
    for (int move = 0; move < (diagonals ? 8 : 4); ++move) {
      const Point to{from.x + steps[move].x, from.y + steps[move].y};
      if (!open(to) || (move >= 4 && !(open({to.x, from.y}) && open({from.x, to.y})))) {
        continue;
      }
      const trace::Node next = grid.node(to);
      const double cost = g[node] + trace::to_number(grid.terrain(next).cost) *
                                        (move < 4 ? 1 : std::numbers::sqrt2);
      if (!closed[next] && cost < g[next]) {
        g[next] = cost;
        parents[next] = node;
        frontier.emplace(cost + h(to), next);
      }
    }
  }
  return found;
}

bool compare(const std::string& diagonal) {
  constexpr int tries = 9;
  const worlds::Grid world = generated("generator=city size=512 diagonal=" + diagonal, 42);
  const auto& grid = worlds::grid_of(world);
  const auto entries = lineup({"astar"});
  const auto ours = [&](bool record) {
    return search::run_lineup(entries, world, {.record = record, .judge = false}).front().result;
  };
  const double plain = millions_a_second(tries, [&] { return plain_astar(grid).expanded; });
  const double counted = millions_a_second(tries, [&] { return ours(false).expanded; });
  const double recorded = millions_a_second(tries, [&] { return ours(true).expanded; });
  fmt::print("| {} | {:.1f} | {:.1f} | {:.2f} | {:.1f} | {:+.0f}% |\n", diagonal, plain, counted,
             counted / plain, recorded, 100 * (counted / recorded - 1));
  return std::abs(plain_astar(grid).cost - ours(false).cost) < 1e-6;
}

}  // namespace
}  // namespace pathreel::test

int main() try {
  fmt::print(
      "A* on a 512 x 512 city, in millions of expansions a second\n\n"
      "| diagonal | plain | pathreel | ratio | recorded | recording adds |\n"
      "| --- | --- | --- | --- | --- | --- |\n");
  if (!pathreel::test::compare("never") || !pathreel::test::compare("no-cut")) {
    fmt::print(stderr, "the two searches disagree on the cost\n");
    return 1;
  }
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
