#pragma once

#include "paint/scene_context.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::paint::graphs {

/// Whether it joins a few named places by straight lines. Such a map is shown whole.
bool is_map_of_towns(const worlds::Graph& graph);

/// Mercator's projection, which keeps angles, scaled and shifted to pixels with north at the top.
class MapProjection {
 public:
  /// Frames what the scene's searches do on the panel's graph, so that its panels agree. Without a
  /// search it frames the whole graph. `margin` is kept clear inside `area`.
  MapProjection(const SceneContext& context, std::size_t panel, Rect area, double margin);

  [[nodiscard]] canvas::Vec operator()(worlds::GraphPoint place) const;
  /// In the middle of the picture.
  [[nodiscard]] double metres_a_pixel() const;

 private:
  /// In radians of longitude, with y downward.
  [[nodiscard]] canvas::Vec flat(worlds::GraphPoint place) const;

  double meridian_;  ///< The map is cut opposite this, so that one may span the date line.
  canvas::Vec middle_;
  canvas::Vec centre_;  ///< The pixel that shows `middle_`.
  double scale_ = 1;
};

}  // namespace pathreel::paint::graphs
