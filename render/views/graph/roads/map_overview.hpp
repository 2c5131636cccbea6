#pragma once

#include <cstddef>

#include "paint/scene_context.hpp"
#include "views/graph/roads/map_projection.hpp"

namespace pathreel::paint::graphs {

/// Whether it joins a few named places by straight lines. Such a map is shown whole.
bool is_map_of_towns(const worlds::Graph& graph);

/// About a pixel in one of two panels at 1080p. Marks on a map of this area are sized by it.
double map_unit(Rect area);

/// Frames what the scene's searches do on the panel's graph, so that its panels agree. Without a
/// search it frames the whole graph.
MapProjection map_overview(const SceneContext& context, std::size_t panel, Rect area,
                           bool has_camera);

}  // namespace pathreel::paint::graphs
