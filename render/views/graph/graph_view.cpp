#include "views/graph/graph_view.hpp"

#include <algorithm>
#include <utility>

#include "paint/card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/drawing/callouts.hpp"
#include "views/graph/drawing/edge_layers.hpp"
#include "views/graph/drawing/node_layers.hpp"
#include "views/graph/graph_legend.hpp"
#include "views/graph/layout/graph_shape.hpp"

namespace pathreel::paint::graphs {

GraphView::GraphView(const SceneContext& context, std::size_t panel, ShownGraph shown, Rect area,
                     ViewOptions options)
    : context_(context),
      panel_(panel),
      shown_(std::move(shown)),
      area_(area),
      explain_(options.explain),
      run_(shares_one_map(context) ? nullptr : panel_run(context, panel)),
      colors_(context.theme,
              GraphView::has_card() ? context.theme.panel : context.theme.background) {
  check_can_be_shaped(shown_, context.scene.where);
}

bool GraphView::has_card() const { return context_.scene.look.layout != story::Layout::bare; }

const GraphLayout& GraphView::layout() const {
  if (!layout_) {
    layout_ = lay_out_graph(context_, shown_, area_, explain_);
  }
  return *layout_;
}

double GraphView::label_shortfall() const {
  // No saving elsewhere makes room for more names than this.
  constexpr std::size_t most_named = 100;
  if (shown_.nodes.size() > most_named) {
    return 0;
  }
  const GraphLayout& laid = layout();
  if (!laid.has_names) {
    return 3;
  }
  if (!laid.complete) {
    return laid.has_values || laid.has_costs ? 1 : 2;
  }
  const double shrunk = std::max(0.0, 1 - 1.0 * laid.text_size / reading_size(context_));
  return shrunk + 0.06 * std::min(laid.crossed_labels, 6);
}

std::optional<canvas::Vec> GraphView::place_of(trace::Node node) const {
  const trace::Node index = shown_.index_of(node);
  return index == trace::no_node ? std::nullopt : std::optional(layout().centres[index]);
}

std::vector<LegendItem> GraphView::legend() const {
  return graph_legend(context_, panel_, layout(), colors_, explain_);
}

std::vector<Color> GraphView::key_colors() const {
  const style::Theme& theme = context_.theme;
  std::vector<Color> colors = colors_.all();
  colors.insert(colors.begin(),
                {theme.floor, theme.frontier, theme.backward, theme.casing, theme.marker});
  return colors;
}

void GraphView::paint(canvas::Picture& picture, const timeline::Moment& moment) {
  const timeline::Moment shown = moment_in_world(context_, moment, panel_);
  if (!states_) {
    states_.emplace(context_, panel_);
    contours_.emplace(context_.scene.look, run_);
    if (run_ != nullptr) {
      values_.emplace(context_, shown_.graph, *run_);
    }
    if (layout().plain) {
      plain_edges_ = plain_edges(shown_, layout(), colors_.edge);
    }
  }
  states_->seek(shown);
  const GraphFrame frame{.picture = picture,
                         .context = context_,
                         .panel = panel_,
                         .shown = shown_,
                         .layout = layout(),
                         .colors = colors_,
                         .states = *states_,
                         .run = run_,
                         .values = values_ ? &*values_ : nullptr,
                         .moment = shown,
                         .position = shown.panels.at(panel_),
                         .explain = explain_};
  const std::size_t first_item = picture.items.size();
  if (has_card()) {
    picture.add(card_box(context_, area_));
  }
  contours_->paint_curves(frame);
  add_edge_glows(frame);
  if (layout().plain) {
    picture.add(plain_edges_);
    add_search_edges(frame);
    add_nodes(frame);
    add_result_edges(frame);
  } else {
    add_links(frame);
    add_search_edges(frame);
    add_result_edges(frame);
    add_costs(frame);
    add_node_labels(frame);
    add_nodes(frame);
  }
  contours_->paint_labels(picture);
  add_node_signs(frame);
  add_callouts(frame, first_item);
}

}  // namespace pathreel::paint::graphs
