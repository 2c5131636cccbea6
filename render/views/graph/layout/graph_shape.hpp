#pragma once

#include <cstddef>
#include <vector>

#include "views/graph/layout/shown_graph.hpp"

namespace pathreel::paint::graphs {

/// Where the nodes lie relative to each other, with y downward.
struct GraphShape {
  std::vector<Vec> points;
  double most_stretch = 1;  ///< How much more one axis may be scaled than the other.
  bool given = false;       ///< The places are the user's, so a node may move only a little.
};

/// A graph that has no places and is too large for Graphviz is an InputError at `where`.
void check_can_be_shaped(const ShownGraph& shown, const Location& where);

/// The graph's own places; without them, the layout by Graphviz that suits the area best.
GraphShape shape_for(const ShownGraph& shown, Size area);

/// The width of a graph's own places over their height; 0 without places.
double aspect_of(const worlds::Graph& graph);

/// The shape in the middle of the box, as large as fits, but no more than `most_scale` times.
std::vector<Vec> fit_shape(const GraphShape& shape, Rect box, double most_scale = HUGE_VAL);

}  // namespace pathreel::paint::graphs
