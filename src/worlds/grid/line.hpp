#pragma once

#include <cstdlib>

#include "base/geometry.hpp"

namespace pathreel::worlds {

/// Follows the line between the centres of two cells. Calls `visit(previous, cell)` for each cell
/// that it enters, and stops with false once that returns false. The two cells are diagonal
/// neighbours where the line passes exactly through a corner.
template <class Visit>
bool follow_line(Point from, Point to, const Visit& visit) {
  const long across = std::abs(to.x - from.x);
  const long down = std::abs(to.y - from.y);
  const Point step{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
  // Above zero, the line meets the cell's left or right side before its top or bottom.
  long lead = across - down;
  for (Point cell = from; cell != to;) {
    const Point previous = cell;
    const long before = lead;
    if (before >= 0) {
      cell.x += step.x;
      lead -= 2 * down;
    }
    if (before <= 0) {
      cell.y += step.y;
      lead += 2 * across;
    }
    if (!visit(previous, cell)) {
      return false;
    }
  }
  return true;
}

}  // namespace pathreel::worlds
