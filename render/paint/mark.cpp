#include "paint/mark.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace pathreel::paint {
namespace {

struct MarkShape {
  int corners = 0;   ///< None for a disc.
  double turn = 0;   ///< Of the first corner, in half turns from the top.
  double reach = 1;  ///< Of the corners, so that all shapes look equally heavy.
  double waist = 1;  ///< Of every second corner, as a share of that.
};

// They come filled, and then hollow.
constexpr std::array<MarkShape, 8> mark_shapes{{{0, 0, 1},
                                                {4, 0.25, 1.25},
                                                {3, 0, 1.35},
                                                {4, 0, 1.3},
                                                {3, 1, 1.35},
                                                {10, 0, 1.45, 0.5},
                                                {3, 0.5, 1.35},
                                                {3, 1.5, 1.35}}};

}  // namespace

canvas::Shape entry_mark(const style::Theme& theme, Color color, canvas::Vec centre,
                         double radius) {
  const auto found = std::find(theme.series.begin(), theme.series.end(), color);
  if (!theme.shaped_marks || found == theme.series.end()) {
    return canvas::Circle{centre, radius, color};
  }
  const auto place = static_cast<std::size_t>(found - theme.series.begin());
  const MarkShape& shape = mark_shapes[place % mark_shapes.size()];
  const bool hollow = place >= mark_shapes.size();
  const Color fill = hollow ? theme.panel : color;
  const double rim = hollow ? radius / 3 : 0;
  if (shape.corners == 0) {
    return canvas::Circle{centre, radius - rim / 2, fill, color, rim};
  }
  canvas::Polygon polygon{{}, fill, color, rim};
  for (int corner = 0; corner < shape.corners; ++corner) {
    const double angle = std::numbers::pi * (shape.turn + 2.0 * corner / shape.corners);
    const double length = (radius - rim / 2) * shape.reach * (corner % 2 == 1 ? shape.waist : 1);
    polygon.corners.push_back(
        {centre.x + length * std::sin(angle), centre.y - length * std::cos(angle)});
  }
  return polygon;
}

}  // namespace pathreel::paint
