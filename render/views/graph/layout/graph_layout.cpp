#include "views/graph/layout/graph_layout.hpp"

#include <algorithm>
#include <optional>

#include "paint/text_fit.hpp"
#include "views/graph/layout/graph_shape.hpp"
#include "views/graph/layout/labelled_layout.hpp"
#include "views/graph/layout/node_spacing.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint::graphs {
namespace {

/// A larger graph is drawn as plain lines.
constexpr std::size_t most_drawn_nodes = 400;
constexpr std::size_t most_drawn_edges = 1200;

GraphLayout unlabelled_layout(const SceneContext& context, const ShownGraph& shown,
                              const GraphShape& shape, Rect area, bool drawn) {
  const int small = context.metrics.small;
  const int margin = std::min(small * 5 / 4, std::min(area.width, area.height) / 10);
  const Rect inside = area.inset(margin, margin);
  GraphLayout layout{.bounds = area, .centres = fit_shape(shape, inside)};
  const double edge = usual_length(layout.centres, shown.edges);
  const Rect used = bounds_of(layout.centres);
  const double pitch = std::sqrt(1.0 * std::max(used.width, small) * std::max(used.height, small) /
                                 static_cast<double>(shown.nodes.size()));
  const double room = std::min({edge > 0 ? edge : pitch, pitch, 2 * usual_gap(layout.centres)});
  layout.plain = !drawn || room < small;
  layout.radius = std::min(room * (layout.plain ? 0.14 : 0.19), small * 0.55);
  layout.line_width = std::clamp(room / 22, 0.8, small / 8.0);
  if (!layout.plain) {
    layout.head = std::clamp(room / 4, 6.0, small * 0.8);
    layout.links = links_of(shown);
    const double apart = 2.5 * layout.radius;
    space_nodes(layout.centres, layout.links, {apart, 1.5 * apart, layout.head / 2}, inside);
    route_links(layout.links, layout.centres, layout.radius, layout.head, area);
  }
  for (const trace::Node node : shown.ends()) {
    const double radius = std::max(layout.radius * 1.1, std::max(3.0, margin * 0.45));
    layout.badges.push_back(node == trace::no_node ? Spot{} : Spot{layout.centres[node], radius});
  }
  return layout;
}

}  // namespace

GraphLayout lay_out_graph(const SceneContext& context, const ShownGraph& shown, Rect area,
                          bool explain) {
  const GraphShape shape = shape_for(shown, {area.width, area.height});
  const bool drawn =
      shown.nodes.size() <= most_drawn_nodes && shown.edges.size() <= most_drawn_edges;
  const int size = explain ? reading_size(context) : context.metrics.small;
  if (drawn) {
    const int least = is_paper(context) ? least_paper_text : size;
    if (std::optional<GraphLayout> layout = labelled_layout(context, shown, shape, area, least)) {
      return std::move(*layout);
    }
  }
  GraphLayout layout = unlabelled_layout(context, shown, shape, area, drawn);
  layout.text_size = size;
  return layout;
}

}  // namespace pathreel::paint::graphs
