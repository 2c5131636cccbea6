#include "views/graph/roads/road_words.hpp"

#include <utility>

#include "language/phrase.hpp"
#include "paint/gradient_scale.hpp"
#include "paint/numbers.hpp"
#include "trace/names.hpp"

namespace pathreel::paint::graphs {

std::string describe_roads(const worlds::Graph& graph) {
  const worlds::Geography& map = graph.geography;
  return phrase(graph.title.empty() ? "roads.route" : "roads.route_in",
                {{"place", graph.title},
                 {"travel", trace::name_in(worlds::travel_names, map.travel)},
                 {"unit", trace::name_in(worlds::cost_unit_names, map.unit)}});
}

LegendItem street_scale_item(const SceneContext& context, const worlds::Graph& graph,
                             std::vector<Color> colors) {
  using Of = GradientScale::Of;
  const GradientScale& scale = scale_of(context);
  if (scale.high <= scale.low) {
    return line_item(phrase("legend.expanded"), colors.front());
  }
  const bool costs = scale.of == Of::g || scale.of == Of::h || scale.of == Of::f;
  const auto text = [&](double end) {
    return costs ? cost_figure(graph, end) : number_text(end, 1);
  };
  return scale_item(scale.name(), text(scale.low), text(scale.high), std::move(colors));
}

}  // namespace pathreel::paint::graphs
