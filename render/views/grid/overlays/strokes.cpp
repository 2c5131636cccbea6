#include "views/grid/overlays/strokes.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

using canvas::Vec;

double distance(Vec a, Vec b) { return std::hypot(a.x - b.x, a.y - b.y); }

bool straight_on(Vec a, Vec b, Vec c) {
  const Vec first{b.x - a.x, b.y - a.y};
  const Vec second{c.x - b.x, c.y - b.y};
  return first.x * second.y == first.y * second.x && first.x * second.x + first.y * second.y > 0;
}

/// The same normal whichever way the stretch is walked.
Vec lane_normal(Vec from, Vec to) {
  const double length = distance(from, to);
  const Vec normal{(to.y - from.y) / length, (from.x - to.x) / length};
  return normal.x + 0.9 * normal.y > 0 ? normal : Vec{-normal.x, -normal.y};
}

Stroke centres_of(const CellLayout& layout, const worlds::Grid& grid,
                  std::span<const trace::Node> cells) {
  Stroke points;
  for (const trace::Node cell : cells) {
    const Vec centre = layout.centre(grid.point(cell));
    if (points.empty() || points.back() != centre) {
      points.push_back(centre);
    }
  }
  return points;
}

}  // namespace

Vec between(Vec from, Vec to, double share) {
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

Trail::Trail(const Stroke& points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec point = points[i];
    const double least = i + 1 == points.size() ? 1e-6 : 1.5;
    if (!points_.empty() && distance(points_.back(), point) < least) {
      continue;
    }
    length_ += points_.empty() ? 0 : distance(points_.back(), point);
    if (points_.size() >= 2 && straight_on(points_[points_.size() - 2], points_.back(), point)) {
      points_.pop_back();
    }
    points_.push_back(point);
  }
}

Trail::Trail(const CellLayout& layout, const worlds::Grid& grid, std::span<const trace::Node> cells)
    : Trail(centres_of(layout, grid, cells)) {}

Stroke Trail::traced_back(double share) const {
  if (share >= 1) {
    return {points_.rbegin(), points_.rend()};
  }
  Stroke stroke;
  double left = share * length_;
  for (auto point = points_.rbegin(); point != points_.rend() && left > 0; ++point) {
    const double stretch = stroke.empty() ? 0 : distance(stroke.back(), *point);
    stroke.push_back(stretch > left ? between(stroke.back(), *point, left / stretch) : *point);
    left -= stretch;
  }
  return stroke;
}

Stroke in_lane(const Stroke& stroke, double offset) {
  if (stroke.size() < 2) {
    return stroke;
  }
  Stroke moved;
  for (std::size_t i = 0; i < stroke.size(); ++i) {
    const std::size_t before = i == 0 ? 0 : i - 1;
    const std::size_t after = std::min(i, stroke.size() - 2);
    const Vec a = lane_normal(stroke[before], stroke[before + 1]);
    const Vec b = lane_normal(stroke[after], stroke[after + 1]);
    const double agreement = 1 + a.x * b.x + a.y * b.y;
    const Vec at = stroke[i];
    if (agreement > 0.25) {
      moved.push_back(
          {at.x + offset * (a.x + b.x) / agreement, at.y + offset * (a.y + b.y) / agreement});
    } else {
      moved.push_back({at.x + offset * a.x, at.y + offset * a.y});
      moved.push_back({at.x + offset * b.x, at.y + offset * b.y});
    }
  }
  return moved;
}

void add_strokes(canvas::Picture& picture, std::span<const Stroke> strokes,
                 std::span<const Pen> pens, std::optional<Rect> clip) {
  for (std::size_t i = 0; i < strokes.size(); ++i) {
    if (const Pen& pen = pens[i]; pen.rim > 0 && strokes[i].size() > 1) {
      picture.add(canvas::Lines{{strokes[i]}, pen.casing, pen.width + 2 * pen.rim}, clip);
    }
  }
  for (std::size_t i = 0; i < strokes.size(); ++i) {
    if (const Pen& pen = pens[i]; strokes[i].size() > 1) {
      picture.add(canvas::Lines{{strokes[i]}, pen.color, pen.width, pen.dash}, clip);
    }
  }
}

void add_stroke(canvas::Picture& picture, const Stroke& stroke, const Pen& pen,
                std::optional<Rect> clip) {
  add_strokes(picture, {&stroke, 1}, {&pen, 1}, clip);
}

}  // namespace pathreel::paint::grids
