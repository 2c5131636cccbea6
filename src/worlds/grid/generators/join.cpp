#include "worlds/grid/generators/join.hpp"

#include <utility>

#include "base/interrupt.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {
namespace {

/// Walls in the high half and cells in the low half, so that walls count first. 0 is unreached.
using Effort = std::uint64_t;

Effort effort_of(const GridBuilder& builder, Point cell) {
  return builder.is_wall(cell) ? (Effort{1} << 32U) + 1 : 1;
}

/// The least effort from each cell to `to`, known at least as far out as `from`.
///
/// This is Dijkstra's algorithm with two queues for a heap: walls and open cells each arrive in
/// order, so the next cell is at the front of one of them.
std::vector<Effort> efforts_to(const GridBuilder& builder, Point from, Point to, bool keep_border) {
  const Grid& grid = builder.grid();
  std::vector<Effort> efforts(grid.cells.size());
  std::vector<trace::Node> open{grid.node(to)};
  std::vector<trace::Node> walls;
  std::size_t next_open = 0;
  std::size_t next_wall = 0;
  efforts[grid.node(to)] = 1;
  while (efforts[grid.node(from)] == 0 && (next_open < open.size() || next_wall < walls.size())) {
    if ((next_open + next_wall) % 65536 == 0) {
      check_interrupt();
    }
    const bool wall_first =
        next_open == open.size() ||
        (next_wall < walls.size() && efforts[walls[next_wall]] < efforts[open[next_open]]);
    const trace::Node node = wall_first ? walls[next_wall++] : open[next_open++];
    for (const Point step : straight_steps) {
      const Point cell = moved(grid.point(node), step);
      if (!grid.contains(cell) || efforts[grid.node(cell)] != 0 ||
          (keep_border && builder.is_wall(cell) && !builder.inside(cell))) {
        continue;
      }
      efforts[grid.node(cell)] = efforts[node] + effort_of(builder, cell);
      (builder.is_wall(cell) ? walls : open).push_back(grid.node(cell));
    }
  }
  return efforts;
}

}  // namespace

std::optional<int> join(GridBuilder& builder, Point from, Point to, bool keep_border) {
  const Grid& grid = builder.grid();
  const std::vector<Effort> efforts = efforts_to(builder, from, to, keep_border);
  if (efforts[grid.node(from)] == 0) {
    return std::nullopt;
  }
  for (Point cell = from; cell != to;) {
    const Effort rest = efforts[grid.node(cell)] - effort_of(builder, cell);
    builder.open(cell);
    for (const Point step : straight_steps) {
      if (const Point next = moved(cell, step);
          grid.contains(next) && efforts[grid.node(next)] == rest) {
        cell = next;
        break;
      }
    }
  }
  return static_cast<int>(efforts[grid.node(from)] >> 32U);
}

}  // namespace pathreel::worlds
