#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "worlds/graph/geography.hpp"
#include "worlds/graph/roads/road_rules.hpp"

namespace pathreel::worlds {

using OsmId = std::int64_t;

struct OsmNode {
  OsmId id = 0;
  GraphPoint place;
};

struct OsmRoad {
  std::vector<OsmId> nodes;
  RoadRule rule;
};

/// The ways round a lake or a wide river, and round its islands, in any order and direction.
struct OsmLake {
  std::vector<std::vector<OsmId>> shores;
  std::vector<std::vector<OsmId>> islands;
};

/// A city, town, village or suburb, by which a map can be named.
struct OsmSettlement {
  std::string name;
  GraphPoint place;
  int rank = 0;  ///< 0 for a city, and more for smaller places.
};

/// What pathreel needs of an OpenStreetMap file.
struct OsmExtract {
  std::vector<OsmNode> nodes;  ///< Those of the ways below that the file has, by rising id.
  std::vector<OsmRoad> roads;
  std::vector<OsmLake> lakes;
  std::vector<std::vector<OsmId>> rivers;
  std::vector<std::vector<OsmId>> coasts;  ///< The land is on their left.
  std::vector<OsmSettlement> settlements;
  bool has_ways = false;  ///< Of any kind, wanted or not.

  /// Null if the file lacks it.
  [[nodiscard]] const OsmNode* find(OsmId id) const {
    const auto found = std::ranges::lower_bound(nodes, id, {}, &OsmNode::id);
    return found != nodes.end() && found->id == id ? &*found : nullptr;
  }
};

/// `limit` is what there is more than, such as "500 MB".
[[noreturn]] inline void refuse_large_extract(const std::string& limit, bool has_box) {
  throw InputError(has_box ? "the box holds more than " + limit + "; make graph.bbox smaller"
                           : "this extract has more than " + limit +
                                 "; cut a district from it with graph.bbox: [west, south, east, "
                                 "north]");
}

/// `format` is as libosmium names it: "osm", "osm.bz2" or "pbf". With a box, it keeps only
/// roads that have a node in it, and the water round it. A file that cannot be read is an
/// InputError without a place.
OsmExtract read_osm_extract(const std::filesystem::path& file, const std::string& format,
                            Travel travel, const std::optional<GeoBox>& box);

}  // namespace pathreel::worlds
