#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "trace/trace.hpp"
#include "views/grid/cells/cell_layout.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

/// Which part of a large grid is shown. It stays put until the action nears its edge, and its
/// moves are settled beforehand, so that they depend on the moment alone.
class Camera {
 public:
  Camera(const worlds::Grid& grid, const trace::Run& run, Size window);

  /// The cells shown after so many events, moved if need be to take in the first highlight.
  [[nodiscard]] Rect window(std::size_t events, const std::vector<Point>& highlights) const;
  /// The cells shown with the highlights in their middle; empty if those lie too far apart.
  [[nodiscard]] std::optional<Rect> centred_on(const std::vector<Point>& highlights) const;

 private:
  [[nodiscard]] Point following(Point corner, Point cell) const;
  [[nodiscard]] Point counted_from_corner(Point highlight) const;

  Size cells_;
  Size window_;
  std::optional<Point> target_;  ///< It is taken in wherever a move leaves the choice.
  std::vector<std::pair<std::size_t, Point>> moves_;  ///< From so many events on, this corner.
};

/// A glide or a zoom between two views of one grid: `from` at 0 and `to` at 1.
CellLayout layout_between(const CellLayout& from, const CellLayout& to, double share, Size cells);

}  // namespace pathreel::paint::grids
