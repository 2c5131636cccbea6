#pragma once

#include <optional>

#include "views/graph/layout/graph_layout.hpp"
#include "views/graph/layout/graph_shape.hpp"

namespace pathreel::paint::graphs {

/// Shrinks the type down to `least`, and then gives up values or costs or both. Empty if the area
/// cannot hold even the names.
std::optional<GraphLayout> labelled_layout(const SceneContext& context, const ShownGraph& shown,
                                           const GraphShape& shape, Rect area, int least);

}  // namespace pathreel::paint::graphs
