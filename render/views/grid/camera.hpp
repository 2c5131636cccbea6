#pragma once

#include <utility>
#include <vector>

#include "timeline/moment.hpp"
#include "trace/trace.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

/// Which part of a large grid is shown. It stays put until the action nears its edge, and its
/// moves are settled beforehand, so that they depend on the moment alone.
class Camera {
 public:
  Camera(const worlds::Grid& grid, const trace::Run& run, Size window);

  /// The cells shown after so many events, moved if need be to take in the first highlight.
  [[nodiscard]] Rect window(std::size_t events, const std::vector<Point>& highlights) const;

 private:
  [[nodiscard]] Point following(Point corner, Point cell) const;

  Size cells_;
  Size window_;
  std::vector<std::pair<std::size_t, Point>> moves_;  ///< From so many events on, this corner.
};

}  // namespace pathreel::paint::grids
