#include "worlds/graph/geography.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace pathreel::worlds {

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
