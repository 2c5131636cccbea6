#include "views/graph/roads/road_view.hpp"

#include <algorithm>
#include <utility>

#include "language/phrase.hpp"
#include "paint/card.hpp"
#include "paint/markers.hpp"
#include "paint/panels.hpp"
#include "views/graph/roads/map_backdrop.hpp"
#include "views/graph/roads/map_marks.hpp"
#include "views/graph/roads/road_words.hpp"

namespace pathreel::paint::graphs {
namespace {

bool is_bare(const SceneContext& context) {
  return context.scene.look.layout == story::Layout::bare;
}

/// The first `share` of a line's length.
Polyline first_part(const Polyline& line, double share) {
  if (share >= 1) {
    return line;
  }
  Polyline part{line.front()};
  double left = share * length(line);
  for (std::size_t index = 1; index < line.size() && left > 0; ++index) {
    const Vec run = line[index] - line[index - 1];
    part.push_back(length(run) <= left ? line[index] : line[index - 1] + unit(run) * left);
    left -= length(run);
  }
  return part;
}

}  // namespace

RoadView::RoadView(const SceneContext& context, std::size_t panel, Rect area, ViewOptions options)
    : context_(context),
      panel_(panel),
      area_(area),
      explain_(options.explain),
      run_(shares_one_map(context) ? nullptr : panel_run(context, panel)),
      colors_(context.theme, is_bare(context) ? context.theme.background : context.theme.panel),
      water_(style::mix(colors_.ground, context.theme.water,
                        style::is_dark(colors_.ground) ? 0.36 : 0.5)),
      palette_{style::mix(colors_.ground, context.theme.muted,
                          style::is_dark(colors_.ground) ? 0.27 : 0.26)} {
  palette_.insert(palette_.end(), colors_.lines.begin(), colors_.lines.end());
}

RoadView::Layers::Layers(const RoadView& view)
    : map(view.context_, view.panel_, view.area_),
      shades(view.context_, view.panel_, map, view.explain_),
      routes(view.context_.scene.panels.size()) {
  const SceneContext& context = view.context_;
  const Color land = view.colors_.ground;
  if (!is_bare(context)) {
    under.add(card_box(context, map.area));
  }
  add_water(under, map, view.water_, land);
  add_scale_bar(over, context, map, land);
  add_place_names(over, context, map, land);
  for (const std::size_t panel : panels_in_view(context, view.panel_)) {
    routes[panel] = map.route(panel_run(context, panel)->result.path);
    std::ranges::reverse(routes[panel]);
  }
}

void RoadView::paint(canvas::Picture& picture, const timeline::Moment& moment) {
  Layers& layers = layers_ ? *layers_ : layers_.emplace(*this);
  const timeline::Position& position = moment.panels.at(panel_);
  layers.shades.seek(moment);
  add_all(picture, layers.under);
  picture.add(canvas::Segments{layers.map.pieces(), layers.shades.shades(), palette_}, area_);
  const MapMarks marks{picture, context_, layers.map, moment};
  const trace::Replay* replay = layers.shades.replay();
  if (explain_ && replay != nullptr && !position.finished) {
    marks.add_way_to_current(*replay);
  }
  add_frontier(picture, layers.map, layers.shades, position.finished);
  add_routes(picture, layers, moment);
  add_all(picture, layers.over);
  marks.add_ends(run_ != nullptr && position.finished && run_->result.found());
  if (replay != nullptr) {
    marks.add_search_marks(*replay, position, explain_);
  }
  marks.add_pointed_out(panel_);
}

void RoadView::add_frontier(canvas::Picture& picture, const StreetMap& map,
                            const StreetShades& shades, bool spent) const {
  const style::Theme& theme = context_.theme;
  // Dots are smaller where thousands wait, or they would hide the streets.
  const bool crowded = run_ != nullptr && run_->result.peak_frontier > 300;
  const double width = std::max((crowded ? 3.5 : 7) * map.unit, 1.9 * map.street_width);
  for (const trace::Side side : {trace::Side::forward, trace::Side::backward}) {
    const Color color = side == trace::Side::backward && run_ != nullptr && run_->method.two_sided
                            ? theme.backward
                            : theme.frontier;
    canvas::Lines dots{{}, spent ? style::mix(color, colors_.ground, 0.35) : color, width};
    for (const trace::Node node : shades.frontier(side)) {
      if (map.shows(node)) {
        dots.strokes.push_back({map.place(node)});
      }
    }
    if (!crowded) {
      picture.add(canvas::Lines{dots.strokes, colors_.ground, width + 2.5 * map.unit}, area_);
    }
    picture.add(std::move(dots), area_);
  }
}

void RoadView::add_routes(canvas::Picture& picture, const Layers& layers,
                          const timeline::Moment& moment) const {
  const StreetMap& map = layers.map;
  const std::vector<std::size_t> panels = panels_in_view(context_, panel_);
  // Routes that share a map get thinner in turn, so that each shows where they run together.
  const double thinnest = std::max(5 * map.unit, 1.7 * map.street_width);
  double width = thinnest * (1 + 0.7 * (static_cast<double>(panels.size()) - 1));
  for (const std::size_t panel : panels) {
    const timeline::Position& position = moment.panels.at(panel);
    if (position.finished && position.traced > 0 && !layers.routes[panel].empty()) {
      const Polyline line = first_part(layers.routes[panel], position.traced);
      picture.add(canvas::Lines{{line}, context_.theme.casing, width + 3 * map.unit}, area_);
      picture.add(
          canvas::Lines{
              {line}, run_ != nullptr ? context_.theme.path : entry_color(context_, panel), width},
          area_);
    }
    width -= 0.7 * thinnest;
  }
}

std::vector<LegendItem> RoadView::legend() const {
  const style::Theme& theme = context_.theme;
  const worlds::Graph& graph = worlds::graph_of(panel_world(context_, panel_));
  std::vector<LegendItem> items;
  const auto add = [&](int rank, LegendItem item) {
    item.rank = rank;
    items.push_back(std::move(item));
  };
  if (shares_one_map(context_) && context_.scene.look.view == story::View::paths) {
    add(0, line_item(phrase("legend.expanded_by_any"), palette_.back()));
  } else if (panel_run(context_, panel_) != nullptr) {
    add(1, street_scale_item(context_, graph,
                             {palette_.begin() + 1, palette_.begin() + 1 + ramp_levels}));
  }
  if (run_ != nullptr) {
    if (context_.summaries.of(run_).pushes) {
      add(0, dot_item(phrase("legend.frontier"), theme.frontier));
    }
    if (run_->method.two_sided) {
      add(2, dot_item(phrase("legend.from_goal"), theme.backward));
    }
    if (!graph.goals.empty()) {
      add(2, line_item(phrase("legend.path"), theme.path, theme.casing));
    }
    if (explain_) {
      add(1, dot_item(phrase("legend.current"), theme.current));
    }
    if (!run_->samples.empty()) {
      add(0, {phrase("legend.totals_only", {{"step", context_.summaries.of(run_).steps}}), {}, 0});
    }
  }
  add(3, {phrase("legend.start"), [theme](canvas::Picture& picture, Rect box) {
            add_start(picture, theme, {centre_of(box), box.height * 0.48});
          }});
  if (!graph.goals.empty()) {
    add(3, {phrase("legend.goal"), [theme](canvas::Picture& picture, Rect box) {
              add_goal(picture, theme, {centre_of(box), box.height * 0.48}, false);
            }});
  }
  return items;
}

std::vector<Color> RoadView::key_colors() const {
  const style::Theme& theme = context_.theme;
  std::vector<Color> colors{water_, theme.frontier, theme.backward, theme.casing, theme.marker};
  colors.insert(colors.end(), palette_.begin(), palette_.end());
  return colors;
}

}  // namespace pathreel::paint::graphs
