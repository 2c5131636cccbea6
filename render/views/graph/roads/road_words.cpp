#include "views/graph/roads/road_words.hpp"

#include <utility>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "paint/gradient_scale.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "trace/names.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::graphs {
namespace {

constexpr std::size_t street_column_width = 24;

/// Both streets where there is room, and else the first or its beginning.
std::string short_address(const worlds::Graph& graph, trace::Node node) {
  const trace::StreetAddress address = graph.address(node).value_or(trace::StreetAddress{});
  std::string text = words::name_of(graph, node);
  if (!address.streets.empty() &&
      (address.nearby || count_characters(text) > street_column_width)) {
    text = address.nearby ? phrase("roads.near", {{"street", address.streets[0]}})
                          : address.streets[0];
  }
  return one_line(count_characters(text) <= street_column_width
                      ? text
                      : std::string(trim(first_characters(text, street_column_width - 1))) + "…");
}

bool all_count_moves(const SceneContext& context) {
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    if (const trace::Run* run = panel_run(context, panel);
        run != nullptr && !run->method.counts_moves) {
      return false;
    }
  }
  return true;
}

}  // namespace

NodeColumn street_column(const worlds::Graph& graph) {
  return {phrase("roads.column"), std::string(street_column_width, '0'), 0,
          [&graph](trace::Node node) { return short_address(graph, node); }};
}

std::string describe_roads(const worlds::Graph& graph) {
  const worlds::Geography& map = graph.geography;
  if (map.travel == worlds::Travel::unknown) {
    return phrase("roads.route_on", {{"count", graph.names.size()},
                                     {"unit", trace::name_in(worlds::cost_unit_names, map.unit)}});
  }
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
  const bool costs =
      scale.of == Of::h || ((scale.of == Of::g || scale.of == Of::f) && !all_count_moves(context));
  return costs && scale.own.empty()
             ? scale_item(scale.name(), cost_figure(graph, scale.low),
                          cost_figure(graph, scale.high), std::move(colors))
             : scale_item(scale.name(), scale.low_text(), scale.high_text(), std::move(colors));
}

}  // namespace pathreel::paint::graphs
