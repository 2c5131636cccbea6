#include "worlds/graph/roads/road_rules.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "base/text.hpp"

namespace pathreel::worlds {
namespace {

constexpr double walking_speed = 5;

struct Highway {
  std::string_view name;
  double speed = 0;  ///< Of a car in km/h, where no limit is tagged. It is 0 where no car may go.
  bool walkable = true;
};

constexpr auto highway_table = std::to_array<Highway>({
    {"motorway", 110, false},
    {"motorway_link", 60, false},
    {"trunk", 90},
    {"trunk_link", 50},
    {"primary", 60},
    {"primary_link", 40},
    {"secondary", 50},
    {"secondary_link", 40},
    {"tertiary", 40},
    {"tertiary_link", 30},
    {"unclassified", 30},
    {"residential", 30},
    {"road", 30},
    {"living_street", 10},
    {"service"},
    {"track"},
    {"pedestrian"},
    {"footway"},
    {"path"},
    {"steps"},
});

bool is_one_of(std::string_view value, std::initializer_list<std::string_view> values) {
  return std::ranges::find(values, value) != values.end();
}

/// The first of these tags that the way has decides.
bool is_closed_by(const OsmTags& tags, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (const std::string_view value = tags(key); !value.empty()) {
      return is_one_of(value, {"no", "private"});
    }
  }
  return false;
}

RoadDirection driving_direction(const OsmTags& tags) {
  const std::string_view oneway = tags("oneway");
  if (oneway == "-1") {
    return RoadDirection::backward;
  }
  const bool implied =
      tags("highway") == "motorway" || is_one_of(tags("junction"), {"roundabout", "circular"});
  return (oneway.empty() ? implied : is_one_of(oneway, {"yes", "true", "1"}))
             ? RoadDirection::forward
             : RoadDirection::both;
}

/// In km/h, from "50", "50 km/h" or "30 mph". Empty for words such as "none" or "FR:urban".
std::optional<double> speed_limit(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::string_view unit = trim(text.substr(digits));
  const std::optional<double> number = parse_number(text.substr(0, digits));
  if (!number || *number < 1 || *number > 400 || !is_one_of(unit, {"", "km/h", "mph"})) {
    return std::nullopt;
  }
  return *number * (unit == "mph" ? 1.609344 : 1);
}

}  // namespace

std::optional<RoadRule> road_rule_of(const OsmTags& tags, Travel travel) {
  const auto* highway = std::ranges::find(highway_table, tags("highway"), &Highway::name);
  if (highway == highway_table.end() || tags("area") == "yes") {
    return std::nullopt;
  }
  const bool drives = travel == Travel::drive;
  if (drives ? highway->speed == 0 || is_closed_by(tags, {"motorcar", "motor_vehicle", "access"})
             : !highway->walkable || is_closed_by(tags, {"foot", "access"})) {
    return std::nullopt;
  }
  const double speed =
      drives ? speed_limit(tags("maxspeed")).value_or(highway->speed) : walking_speed;
  return RoadRule{osm_name_of(tags), road_kind_of(highway->name),
                  drives ? driving_direction(tags) : RoadDirection::both, speed / 3.6};
}

std::string osm_name_of(const OsmTags& tags) {
  std::string name(tags("name").empty() ? tags("ref") : tags("name"));
  std::ranges::replace_if(
      name, [](unsigned char letter) { return letter < ' '; }, ' ');
  return invalid_utf8(name) ? "" : name;
}

WaterKind water_kind_of(const OsmTags& tags) {
  if (tags("natural") == "coastline") {
    return WaterKind::coast;
  }
  if (!is_one_of(tags("tunnel"), {"", "no"})) {
    return WaterKind::none;
  }
  if (tags("natural") == "water" || tags("landuse") == "reservoir" ||
      is_one_of(tags("waterway"), {"riverbank", "dock"})) {
    return WaterKind::lake;
  }
  return is_one_of(tags("waterway"), {"river", "canal"}) ? WaterKind::river : WaterKind::none;
}

}  // namespace pathreel::worlds
