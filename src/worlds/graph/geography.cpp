#include "worlds/graph/geography.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/text.hpp"

namespace pathreel::worlds {

double great_circle_metres(GraphPoint a, GraphPoint b) {
  constexpr double degree = std::numbers::pi / 180;
  const double north = std::sin((b.y - a.y) * degree / 2);
  const double east = std::sin((b.x - a.x) * degree / 2);
  const double haversine =
      north * north + std::cos(a.y * degree) * std::cos(b.y * degree) * east * east;
  return 2 * earth_radius * std::asin(std::sqrt(std::min(haversine, 1.0)));
}

GeoBox box_round(std::span<const GraphPoint> points) {
  const auto [west, east] = std::ranges::minmax(points, {}, &GraphPoint::x);
  const auto [south, north] = std::ranges::minmax(points, {}, &GraphPoint::y);
  return {west.x, south.y, east.x, north.y};
}

bool ring_holds(std::span<const GraphPoint> ring, GraphPoint point) {
  bool inside = false;
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const GraphPoint a = ring[index];
    const GraphPoint b = ring[index + 1 == ring.size() ? 0 : index + 1];
    if ((a.y > point.y) != (b.y > point.y) &&
        point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
      inside = !inside;
    }
  }
  return inside;
}

RoadKind road_kind_of(std::string_view highway) {
  static constexpr auto highways = std::to_array<std::pair<RoadKind, std::string_view>>({
      {RoadKind::motorway, "motorway trunk"},
      {RoadKind::primary, "primary"},
      {RoadKind::secondary, "secondary"},
      {RoadKind::tertiary, "tertiary"},
      {RoadKind::service, "service track"},
      {RoadKind::path, "pedestrian footway path steps cycleway bridleway"},
  });
  for (const auto& [kind, values] : highways) {
    if (std::ranges::count(split_words(values), highway.substr(0, highway.find("_link"))) > 0) {
      return kind;
    }
  }
  return RoadKind::street;
}

}  // namespace pathreel::worlds
