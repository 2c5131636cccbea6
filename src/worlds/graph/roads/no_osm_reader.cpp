#include "base/error.hpp"
#include "worlds/graph/roads/osm_extract.hpp"

// A build without libosmium has this file in place of osm_extract.cpp.
namespace pathreel::worlds {

OsmExtract read_osm_extract(const std::filesystem::path& /*file*/, const std::string& /*format*/,
                            Travel /*travel*/, const std::optional<GeoBox>& /*box*/) {
  throw InputError(
      "this pathreel was built without libosmium, which reads OpenStreetMap extracts; "
      "docs/installing.md says how to add it");
}

}  // namespace pathreel::worlds
