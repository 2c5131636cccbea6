#include "worlds/grid/flood.hpp"

#include <algorithm>
#include <array>

#include "base/interrupt.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<Point, 8> flood_steps{
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
/// Any other mark but 0 is one more than the index of the step that reached the cell.
constexpr std::uint8_t flood_origin = 255;

}  // namespace

Flood::Flood(const Grid& grid, bool diagonals)
    : grid_(&grid), directions_(diagonals ? 8 : 4), came_by_(grid.cells.size()) {}

const std::vector<trace::Node>& Flood::spread(trace::Node from, trace::Node until) {
  latest_.assign(1, from);
  came_by_[from] = flood_origin;
  for (std::size_t next = 0; next < latest_.size() && latest_[next] != until; ++next) {
    if (next % 65536 == 0) {
      check_interrupt();
    }
    const Point here = grid_->point(latest_[next]);
    for (std::size_t direction = 0; direction < directions_; ++direction) {
      const Point there = moved(here, flood_steps[direction]);
      const trace::Node cell = grid_->node(there);
      if (grid_->contains(there) && !reached(cell) && !grid_->is_wall(cell)) {
        came_by_[cell] = static_cast<std::uint8_t>(direction + 1);
        latest_.push_back(cell);
      }
    }
  }
  return latest_;
}

std::vector<trace::Node> Flood::route_to(trace::Node cell) const {
  std::vector<trace::Node> route{cell};
  while (came_by_[cell] != flood_origin) {
    cell = grid_->node(moved(grid_->point(cell), flood_steps[came_by_[cell] - 1], -1));
    route.push_back(cell);
  }
  std::reverse(route.begin(), route.end());
  return route;
}

void Flood::undo() {
  for (const trace::Node cell : latest_) {
    came_by_[cell] = 0;
  }
  latest_.clear();
}

std::vector<trace::Node> largest_region(const Grid& grid) {
  Flood flood(grid);
  std::vector<trace::Node> largest;
  for (trace::Node cell = 0; cell < grid.cells.size(); ++cell) {
    if (!flood.reached(cell) && !grid.is_wall(cell)) {
      const std::vector<trace::Node>& region = flood.spread(cell);
      if (region.size() > largest.size()) {
        largest = region;
      }
    }
  }
  return largest;
}

}  // namespace pathreel::worlds
