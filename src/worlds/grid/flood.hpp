#pragma once

#include <cstdint>
#include <vector>

#include "trace/world.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

/// Breadth-first floods over a grid's open cells. The grid must outlive it, and may lose walls
/// between floods.
class Flood {
 public:
  explicit Flood(const Grid& grid, bool diagonals = false);

  /// Reaches all that is joined to `from` and not reached before, or stops early at `until`.
  /// Returns those cells, nearest first.
  const std::vector<trace::Node>& spread(trace::Node from, trace::Node until = trace::no_node);
  [[nodiscard]] bool reached(trace::Node cell) const { return came_by_[cell] != 0; }
  /// A shortest route to a reached cell from where its flood began, both ends included.
  [[nodiscard]] std::vector<trace::Node> route_to(trace::Node cell) const;
  /// Forgets the latest flood.
  void undo();

 private:
  const Grid* grid_;
  std::size_t directions_;
  std::vector<std::uint8_t> came_by_;
  std::vector<trace::Node> latest_;
};

/// The largest set of cells joined by straight moves; empty if every cell is a wall.
std::vector<trace::Node> largest_region(const Grid& grid);

}  // namespace pathreel::worlds
