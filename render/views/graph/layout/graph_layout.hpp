#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "paint/markers.hpp"
#include "paint/scene_context.hpp"
#include "views/graph/layout/links.hpp"

namespace pathreel::paint::graphs {

/// What a node's disc holds. Whichever of name and value is not in the disc stands beside it.
enum class DiscText : std::uint8_t { nothing, name, value };

/// Where everything of a graph's picture goes. Nodes are by their index in the `ShownGraph`.
struct GraphLayout {
  Rect bounds;
  std::vector<Vec> centres;
  double radius = 0;
  double line_width = 1;  ///< Of an edge that the search has not used.
  double head = 0;        ///< The length of an arrowhead; 0 where there is no room for them.
  int text_size = 0;

  /// Too many nodes to draw one by one. There are no links, and edges are straight.
  bool plain = false;
  std::vector<Link> links;

  DiscText disc = DiscText::nothing;
  bool has_names = false;
  bool has_values = false;
  bool has_costs = false;
  bool complete = false;  ///< No label had to be left out.
  /// The words beside each node, or none. A value's are the widest that it ever has.
  std::vector<canvas::Text> beside;
  /// How far each of those moves up to its node while that has the `empty_radius`.
  std::vector<Point> pulls;
  int crossed_labels = 0;  ///< How many labels lie on an edge that is not their own.
  /// For the start and then each goal. One that is not shown has no radius.
  std::vector<Spot> badges;

  /// A disc that is kept for a value is smaller until it has one.
  [[nodiscard]] double empty_radius() const { return std::round(radius / 2); }
  [[nodiscard]] canvas::Font bold() const { return {text_size, canvas::Weight::bold}; }
  [[nodiscard]] canvas::Font medium() const { return {text_size, canvas::Weight::medium}; }
};

/// The layout with the most labels, and then the largest type, that the area holds. All panels of
/// a scene that show the graph in areas of one size get the same.
GraphLayout lay_out_graph(const SceneContext& context, const ShownGraph& shown, Rect area,
                          bool explain);

}  // namespace pathreel::paint::graphs
