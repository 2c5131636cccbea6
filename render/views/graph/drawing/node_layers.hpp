#pragma once

#include "views/graph/drawing/graph_frame.hpp"

namespace pathreel::paint::graphs {

/// The discs with what they hold; in a plain layout, dots for the nodes that the search has seen.
void add_nodes(const GraphFrame& frame);
/// The names or values that stand beside the nodes.
void add_node_labels(const GraphFrame& frame);
/// The signs of the start, the goals and the meeting point, and a ring round what is pointed out.
void add_node_signs(const GraphFrame& frame);

}  // namespace pathreel::paint::graphs
