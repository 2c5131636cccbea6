#pragma once

#include <span>
#include <vector>

#include "worlds/graph/roads/osm_extract.hpp"

namespace pathreel::worlds {

/// The sea, lakes and rivers near these junctions. An extract cuts shores off anywhere, so an area
/// that cannot be closed with confidence becomes the line of its shore.
std::vector<Water> water_around(const OsmExtract& extract, std::span<const GraphPoint> junctions);

}  // namespace pathreel::worlds
