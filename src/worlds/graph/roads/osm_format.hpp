#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/options.hpp"
#include "worlds/graph/geography.hpp"

namespace pathreel::worlds {

/// The keys of a graph that only an OpenStreetMap file takes.
struct RoadKeys {
  RoadKeys(const Options& options, Errors& errors);

  Travel travel = Travel::drive;
  std::optional<GeoBox> box;
  Location box_where;
  /// The start and the goals. One that is an id becomes a node even in the middle of a street.
  std::vector<Value> ends;
  /// The first of `travel` and `bbox` that is given; empty if neither is.
  std::string_view given;
  Location given_where;
};

/// Whether the name ends as that of an OpenStreetMap file does.
bool is_osm_file_name(std::string_view name);

}  // namespace pathreel::worlds
