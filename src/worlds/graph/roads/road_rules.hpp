#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "worlds/graph/geography.hpp"

// What OpenStreetMap's tags mean for a route and for a map.
namespace pathreel::worlds {

/// The value of one object's tag; empty if it has none.
using OsmTags = std::function<std::string_view(const char* key)>;

/// Which way one may go, compared with the order of a way's nodes.
enum class RoadDirection : std::uint8_t { both, forward, backward };

struct RoadRule {
  std::string name;
  RoadKind kind = RoadKind::street;
  RoadDirection direction = RoadDirection::both;
  double metres_a_second = 1;
};

/// Empty unless the way is a road that is open to this traveller.
std::optional<RoadRule> road_rule_of(const OsmTags& tags, Travel travel);

/// Its `name`, or else its `ref`, such as "A8". Empty if that is not sound text.
std::string osm_name_of(const OsmTags& tags);

enum class WaterKind : std::uint8_t { none, lake, river, coast };
WaterKind water_kind_of(const OsmTags& tags);

}  // namespace pathreel::worlds
