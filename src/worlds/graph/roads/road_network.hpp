#pragma once

#include <optional>
#include <span>

#include "worlds/graph/roads/osm_extract.hpp"
#include "worlds/graph/sources/graph_draft.hpp"

namespace pathreel::worlds {

/// The extract's roads as a graph of junctions, dead ends and the nodes in `kept`. Its costs are in
/// `unit`. A road stops where the file lacks a node, and at the edge of the box.
GraphDraft road_network(const OsmExtract& extract, CostUnit unit, std::span<const OsmId> kept,
                        const std::optional<GeoBox>& box);

}  // namespace pathreel::worlds
