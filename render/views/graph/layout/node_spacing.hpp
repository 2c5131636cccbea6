#pragma once

#include <span>
#include <vector>

#include "views/graph/layout/graph_shape.hpp"
#include "views/graph/layout/links.hpp"

namespace pathreel::paint::graphs {

/// The least distances between the middles of nodes.
struct NodeSpacing {
  double any = 0;
  double linked = 0;  ///< So that a short edge does not vanish under its nodes.
  double arrow = 0;   ///< What an arrowhead adds to that.
  double most_moved = HUGE_VAL;
};

/// Pushes nodes apart within the box, and returns whether that gave them their distances.
bool space_nodes(std::vector<Vec>& centres, std::span<const Link> links, const NodeSpacing& spacing,
                 Rect box);

/// The median length of the edges, judged by a few thousand; 0 if none has any length.
double usual_length(std::span<const Vec> points, std::span<const worlds::GraphEdge> edges);

/// The median distance from a point to the nearest that is elsewhere, judged by a few dozen.
double usual_gap(std::span<const Vec> points);

/// The scale at which even the shape's shortest links are `wanted` pixels long, so that a few nodes
/// do not fly apart in a large frame.
double scale_for_edges(const GraphShape& shape, std::span<const Link> links, double wanted);

}  // namespace pathreel::paint::graphs
