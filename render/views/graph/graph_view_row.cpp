#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "paint/panels.hpp"
#include "views/graph/graph_paper.hpp"
#include "views/graph/graph_view.hpp"
#include "views/graph/graph_words.hpp"
#include "views/graph/layout/graph_shape.hpp"
#include "views/graph/roads/road_view.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint::graphs {
namespace {

constexpr std::size_t most_small_graph_nodes = 40;
/// A graph without places takes on any shape, and is tidiest at about this one.
constexpr double free_aspect = 1.8;
/// Streets go on in every direction, so a map gains from any room that is not more of a strip.
constexpr double streets_aspect = 1.5;

/// The junctions of streets have ids, which nobody wants to read in a tree or a table.
bool is_small_graph(const trace::World& world) {
  const worlds::Graph& graph = worlds::graph_of(world);
  return graph.names.size() <= most_small_graph_nodes && graph.geography.roads.empty();
}

std::unique_ptr<WorldView> make_graph_view(const SceneContext& context, std::size_t panel,
                                           Rect area, ViewOptions options) {
  const worlds::Graph& graph = worlds::graph_of(panel_world(context, panel));
  // A student who works by hand needs every cost and value, which only the diagram has.
  const story::Show show = context.scene.show;
  const bool by_hand = show == story::Show::worksheet || show == story::Show::key ||
                       (options.explain && is_small_graph(graph));
  if (graph.geographic && !by_hand) {
    return std::make_unique<RoadView>(context, panel, area, options);
  }
  return std::make_unique<GraphView>(context, panel, whole_graph(graph), area, options);
}

ViewSize graph_view_size(const SceneContext& context, std::size_t panel, Size area) {
  if (area.width <= 0 || area.height <= 0) {
    return {};
  }
  if (!worlds::graph_of(panel_world(context, panel)).geography.roads.empty()) {
    return {area,
            {std::min(area.width, static_cast<int>(area.height * streets_aspect)),
             std::min(area.height, static_cast<int>(area.width * streets_aspect))}};
  }
  // Labels can use some of the room that the places themselves cannot.
  const double aspect = aspect_of(worlds::graph_of(panel_world(context, panel)));
  const double widest = aspect > 0 ? aspect * 1.2 : free_aspect * 1.2;
  const double tallest = aspect > 0 ? aspect / 1.2 : 0.8;
  return {area,
          {std::min(area.width, static_cast<int>(area.height * widest)),
           std::min(area.height, static_cast<int>(area.width / tallest))}};
}

NodesInView graph_nodes_in_view(const trace::World& world) {
  // A node with its labels and its edges needs the room of about this many cells of a grid.
  const worlds::Graph& graph = worlds::graph_of(world);
  const bool long_names =
      is_small_graph(world) && std::ranges::any_of(graph.names, [](const std::string& name) {
        return count_characters(name) > 18;
      });
  const double cells_a_node = long_names ? 12 : 6;
  const double cells =
      cells_a_node * std::clamp(static_cast<double>(graph.names.size()), 5.0, 24.0);
  const double aspect = !graph.geography.roads.empty() ? streets_aspect
                        : graph.places.empty()         ? free_aspect
                                                       : std::clamp(aspect_of(graph), 0.7, 2.5);
  return {std::sqrt(cells * aspect), std::sqrt(cells / aspect)};
}

}  // namespace

extern const ViewKind graph_view_kind{
    .make_view = make_graph_view,
    .describe = describe_graph,
    .size_in = graph_view_size,
    .nodes_in_view = graph_nodes_in_view,
    .node_columns = graph_columns,
    .has_few_names = is_small_graph,
    .written_node = written_graph_node,
    .ends_sentence = graph_ends,
    .rules = graph_rules,
    .fit_on_paper = fit_whole_graph,
    .make_part = make_graph_part,
    .part_sentence = graph_part_sentence,
};

}  // namespace pathreel::paint::graphs
