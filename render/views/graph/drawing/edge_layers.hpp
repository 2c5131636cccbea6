#pragma once

#include "views/graph/drawing/graph_frame.hpp"

namespace pathreel::paint::graphs {

/// Every edge of a plain layout as one shape, which no frame changes.
canvas::Lines plain_edges(const ShownGraph& shown, const GraphLayout& layout, Color color);

/// A glow under each edge that is pointed out.
void add_edge_glows(const GraphFrame& frame);
/// Every link in the colour of an unused edge.
void add_links(const GraphFrame& frame);
/// The edges from parents, the line being tried, and what the latest step did.
void add_search_edges(const GraphFrame& frame);
/// The path or the negative cycle; in the `paths` view, every run's path.
void add_result_edges(const GraphFrame& frame);
void add_costs(const GraphFrame& frame);

/// The colour of an edge that the latest step has followed.
Color relaxation_color(const GraphFrame& frame, const trace::Event& event);

}  // namespace pathreel::paint::graphs
