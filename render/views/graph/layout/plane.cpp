#include "views/graph/layout/plane.hpp"

#include <algorithm>

namespace pathreel::paint::graphs {
namespace {

int nearest_pixel(double value) { return static_cast<int>(std::lround(value)); }

bool segment_meets(Vec from, Vec to, Rect box) {
  if (std::max(from.x, to.x) < box.x || std::min(from.x, to.x) > box.right() ||
      std::max(from.y, to.y) < box.y || std::min(from.y, to.y) > box.bottom()) {
    return false;
  }
  // Their bounds overlap, so only the segment's own direction can still part them.
  const Vec normal = sideways(to - from);
  return 2 * std::abs(dot(centre_of(box) - from, normal)) <=
         std::abs(normal.x) * box.width + std::abs(normal.y) * box.height;
}

}  // namespace

Rect box_around(Vec centre, Size size) {
  return {nearest_pixel(centre.x - size.width / 2.0), nearest_pixel(centre.y - size.height / 2.0),
          size.width, size.height};
}

Rect box_beside(Vec centre, double clearance, Vec direction, Size size) {
  const Vec lean{std::clamp(direction.x * 1.6, -1.0, 1.0) * size.width / 2,
                 std::clamp(direction.y * 2.6, -1.0, 1.0) * size.height / 2};
  Vec middle = centre + direction * clearance + lean;
  const double lacking = clearance - distance_to(centre, box_around(middle, size));
  middle = middle + direction * (std::max(0.0, lacking) * 1.3);
  return box_around(middle, size);
}

double distance_to(Vec point, Vec from, Vec to) {
  const Vec along = to - from;
  const double squared = dot(along, along);
  const double share = squared > 0 ? std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : 0;
  return length(point - (from + along * share));
}

double distance_to(Vec point, const Polyline& line) {
  double least = HUGE_VAL;
  for (std::size_t i = 1; i < line.size(); ++i) {
    least = std::min(least, distance_to(point, line[i - 1], line[i]));
  }
  return least;
}

double distance_to(Vec point, Rect box) {
  return length(Vec{std::max({box.x - point.x, 0.0, point.x - box.right()}),
                    std::max({box.y - point.y, 0.0, point.y - box.bottom()})});
}

bool segments_cross(Vec a, Vec b, Vec c, Vec d) {
  const auto parts = [](Vec from, Vec to, Vec one, Vec other) {
    const Vec normal = sideways(to - from);
    return dot(one - from, normal) * dot(other - from, normal) < 0;
  };
  return parts(a, b, c, d) && parts(c, d, a, b);
}

bool passes_through(const Polyline& line, Rect box) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (segment_meets(line[i - 1], line[i], box)) {
      return true;
    }
  }
  return false;
}

double length(const Polyline& line) {
  double sum = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    sum += length(line[i] - line[i - 1]);
  }
  return sum;
}

Rect bounds_of(const Polyline& line) {
  Rect all;
  for (const Vec point : line) {
    all = hull(all, box_around(point, {2, 2}));
  }
  return all;
}

Polyline without_start(const Polyline& line, double skipped) {
  std::size_t next = 1;
  for (; next + 1 < line.size() && length(line[next] - line[next - 1]) <= skipped; ++next) {
    skipped -= length(line[next] - line[next - 1]);
  }
  const Vec along = line[next] - line[next - 1];
  Polyline rest{line[next - 1] + unit(along) * std::min(skipped, length(along))};
  rest.insert(rest.end(), line.begin() + static_cast<std::ptrdiff_t>(next), line.end());
  return rest;
}

Polyline stopped_short(Polyline line, Vec centre, double radius) {
  while (line.size() > 2 && length(line[line.size() - 2] - centre) <= radius) {
    line.pop_back();
  }
  const Vec outside = line[line.size() - 2];
  const Vec way = unit(line.back() - outside);
  const double abreast = dot(centre - outside, way);
  const double off = dot(centre - outside, sideways(way));
  const double reach = abreast - std::sqrt(std::max(0.0, radius * radius - off * off));
  line.back() = outside + way * std::clamp(reach, 0.0, length(line.back() - outside));
  return line;
}

Polyline shifted(const Polyline& line, double offset) {
  Polyline moved;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Vec along = line[std::min(i + 1, line.size() - 1)] - line[i == 0 ? 0 : i - 1];
    moved.push_back(line[i] + sideways(unit(along)) * offset);
  }
  return moved;
}

}  // namespace pathreel::paint::graphs
