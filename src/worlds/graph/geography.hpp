#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pathreel::worlds {

/// A place, with y upward. On a geographic graph, x is the longitude and y the latitude.
struct GraphPoint {
  double x = 0;
  double y = 0;
  bool operator==(const GraphPoint&) const = default;
};

/// The mean radius, in metres.
inline constexpr double earth_radius = 6'371'009;

double great_circle_metres(GraphPoint a, GraphPoint b);

/// In degrees, with its sides.
struct GeoBox {
  double west = 0;
  double south = 0;
  double east = 0;
  double north = 0;

  [[nodiscard]] bool contains(GraphPoint point) const {
    return point.x >= west && point.x <= east && point.y >= south && point.y <= north;
  }
};

/// There must be a point.
GeoBox box_round(std::span<const GraphPoint> points);
/// Whether the point lies inside the ring, whose last corner is joined to its first.
bool ring_holds(std::span<const GraphPoint> ring, GraphPoint point);

/// From the largest to the smallest.
enum class RoadKind : std::uint8_t {
  motorway,
  primary,
  secondary,
  tertiary,
  street,
  service,
  path
};
inline constexpr std::array<std::string_view, 7> road_kind_names{
    "motorway", "primary", "secondary", "tertiary", "street", "service", "path"};

/// By the value of a way's `highway` tag in OpenStreetMap.
RoadKind road_kind_of(std::string_view highway);

inline constexpr std::string_view openstreetmap_credit = "© OpenStreetMap contributors";

/// What a map knows of one edge.
struct Road {
  std::vector<GraphPoint> bends;  ///< Between the edge's `from` and `to`, without those two.
  std::string name;               ///< Of its street; it may be empty.
  RoadKind kind = RoadKind::street;
  bool operator==(const Road&) const = default;
};

struct Water {
  /// The rings of an area, which is filled by the even-odd rule; or else the lines of a river.
  std::vector<std::vector<GraphPoint>> lines;
  bool is_area = true;
  bool operator==(const Water&) const = default;
};

enum class CostUnit : std::uint8_t { none, metres, seconds };
inline constexpr std::array<std::string_view, 3> cost_unit_names{"none", "metres", "seconds"};

enum class Travel : std::uint8_t { unknown, drive, walk };
inline constexpr std::array<std::string_view, 3> travel_names{"unknown", "drive", "walk"};

/// What a graph of real streets has beyond its nodes and edges. No search depends on it.
struct Geography {
  std::vector<Road> roads;  ///< One for each edge, or none.
  std::vector<Water> water;
  CostUnit unit = CostUnit::none;
  Travel travel = Travel::unknown;
  std::string credit;  ///< A line that every picture of the graph must carry.
  bool operator==(const Geography&) const = default;
};

}  // namespace pathreel::worlds
