#pragma once

#include <span>
#include <vector>

#include "views/graph/layout/shown_graph.hpp"

namespace pathreel::paint::graphs {

/// An edge as it is drawn.
struct Link {
  worlds::GraphEdge edge;
  Polyline line{};  ///< From the middle of one node to the middle of the other.
  Rect cost{};      ///< Where its cost is written; empty if it is not.
};

/// The edges to draw, without their lines yet, and with those between the same nodes together. Of
/// many parallel edges the cheapest few stay. Where a file lists every edge once in each direction,
/// each such pair is one edge that runs both ways.
std::vector<Link> links_of(const ShownGraph& shown);

/// Those of the links, as `links_of` orders them, that join two nodes in either direction.
std::span<const Link> links_between(std::span<const Link> links, trace::Node one,
                                    trace::Node other);

/// Gives each link its line. Links between the same nodes bow apart by `spacing`, a link that
/// would run through a node bows round it, and a loop takes the widest gap at its node.
void route_links(std::span<Link> links, std::span<const Vec> centres, double radius, double spacing,
                 Rect bounds);

}  // namespace pathreel::paint::graphs
