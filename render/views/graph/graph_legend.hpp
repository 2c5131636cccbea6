#pragma once

#include <cstddef>
#include <vector>

#include "paint/legend_row.hpp"
#include "paint/node_colors.hpp"
#include "views/graph/layout/graph_layout.hpp"

namespace pathreel::paint::graphs {

/// What the marks in a panel's graph mean.
std::vector<LegendItem> graph_legend(const SceneContext& context, std::size_t panel,
                                     const GraphLayout& layout, const NodeColors& colors,
                                     bool explain);

}  // namespace pathreel::paint::graphs
