#pragma once

#include <string>
#include <vector>

#include "paint/legend_row.hpp"
#include "views/view_kinds.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::paint::graphs {

/// "Monaco · by car · shortest distance". The graph's costs have a unit.
std::string describe_roads(const worlds::Graph& graph);

/// Names junctions by their streets in the frontier's table.
NodeColumn street_column(const worlds::Graph& graph);

/// The gradient in these colours, with its ends in the graph's unit where they are costs.
LegendItem street_scale_item(const SceneContext& context, const worlds::Graph& graph,
                             std::vector<Color> colors);

}  // namespace pathreel::paint::graphs
