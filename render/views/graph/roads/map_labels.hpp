#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "paint/scene_context.hpp"
#include "views/graph/roads/street_shades.hpp"

namespace pathreel::paint::graphs {

/// Puts words beside the nodes of a map, where they cover no other words and no marks.
class MapLabels {
 public:
  /// It keeps clear of the texts in `drawn`.
  MapLabels(const SceneContext& scene, const StreetMap& shown, Color land,
            const canvas::Picture& drawn);

  void keep_clear(trace::Node node);
  /// A label goes where it covers least of such lines.
  void spare(Polyline line) { spared_.push_back(std::move(line)); }
  /// A label that finds no room is left out.
  void add(canvas::Picture& picture, trace::Node node, const std::string& text, Color color);

  const SceneContext& context;
  const StreetMap& map;

 private:
  Color land_;
  int clearance_;
  std::vector<Rect> taken_;
  std::vector<Polyline> spared_;
};

/// In a close-up: the name of the current node, and the value that each waiting node goes by.
void label_step(canvas::Picture& picture, MapLabels& labels, const StreetShades& shades,
                const trace::Method& method, const timeline::Moment& moment, std::size_t panel);

}  // namespace pathreel::paint::graphs
