#pragma once

#include <cstddef>

#include "views/graph/drawing/graph_frame.hpp"

namespace pathreel::paint::graphs {

/// Adds the tags that come and go: the letters of a quiz's choices, a fault of the heuristic, and
/// the names, values and costs that matter now but that the layout has no room for. A label that a
/// tag must cover is taken out of the picture, whose items from `first_item` on are the view's.
void add_callouts(const GraphFrame& frame, std::size_t first_item);

}  // namespace pathreel::paint::graphs
