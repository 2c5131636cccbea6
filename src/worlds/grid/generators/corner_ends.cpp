#include "worlds/grid/generators/corner_ends.hpp"

namespace pathreel::worlds {

Ends corner_ends(const Plot& plot) {
  const Ends corners{{1, 1}, {plot.width() - 2, plot.height() - 2}};
  Ends ends{corners.goal, corners.start};
  const auto depth = [](Point cell) { return cell.x + cell.y; };
  for (int y = 1; y < plot.height() - 1; ++y) {
    for (int x = 1; x < plot.width() - 1; ++x) {
      if (!plot.is_wall({x, y})) {
        ends.start = x + y < depth(ends.start) ? Point{x, y} : ends.start;
        ends.goal = x + y >= depth(ends.goal) ? Point{x, y} : ends.goal;
      }
    }
  }
  return depth(ends.start) < depth(ends.goal) ? ends : corners;
}

}  // namespace pathreel::worlds
