#pragma once

#include <optional>
#include <span>
#include <vector>

#include "trace/world.hpp"
#include "views/grid/cells/cell_layout.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

using Stroke = std::vector<canvas::Vec>;

/// A line with a contrasting edge.
struct Pen {
  Color color;
  double width = 1;
  Color casing{};
  double rim = 0;  ///< On each side.
  double dash = 0;
};

/// A line through points, without those that lie on a straight stretch or add under a pixel.
class Trail {
 public:
  Trail() = default;
  explicit Trail(const Stroke& points);
  Trail(const CellLayout& layout, const worlds::Grid& grid, std::span<const trace::Node> cells);

  /// From its last point back, over a share of its length.
  [[nodiscard]] Stroke traced_back(double share) const;
  [[nodiscard]] const Stroke& points() const { return points_; }

 private:
  Stroke points_;
  double length_ = 0;
};

/// The stroke moved sideways. Strokes that share a stretch in either direction stay parallel.
Stroke in_lane(const Stroke& stroke, double offset);

/// Draws all casings and then all lines, each with its pen.
void add_strokes(canvas::Picture& picture, std::span<const Stroke> strokes,
                 std::span<const Pen> pens, std::optional<Rect> clip);
void add_stroke(canvas::Picture& picture, const Stroke& stroke, const Pen& pen,
                std::optional<Rect> clip);

canvas::Vec between(canvas::Vec from, canvas::Vec to, double share);

}  // namespace pathreel::paint::grids
