#include "views/graph/roads/road_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "language/phrase.hpp"
#include "paint/card.hpp"
#include "paint/markers.hpp"
#include "paint/panels.hpp"
#include "views/graph/roads/map_backdrop.hpp"
#include "views/graph/roads/map_labels.hpp"
#include "views/graph/roads/map_marks.hpp"
#include "views/graph/roads/map_overview.hpp"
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
      graph_(worlds::graph_of(panel_world(context, panel))),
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

RoadView::Layers::Layers(const RoadView& view, const MapProjection& projection)
    : map(view.graph_, projection), routes(view.context_.scene.panels.size()) {
  const SceneContext& context = view.context_;
  const Color land = view.colors_.ground;
  if (!is_bare(context)) {
    under.add(card_box(context, map.area));
  }
  add_water(under, map, view.water_, land, is_bare(context) ? 0 : context.metrics.radius);
  add_scale_bar(over, context, map, land, view.has_camera());
  add_place_names(over, context, map, land);
  for (const std::size_t panel : panels_in_view(context, view.panel_)) {
    routes[panel] = map.route(panel_run(context, panel)->result.path);
    std::ranges::reverse(routes[panel]);
  }
}

bool RoadView::has_camera() const {
  return explain_ && run_ != nullptr && !is_map_of_towns(graph_);
}

/// The camera closes in on the first step, and draws back for the path and wherever following
/// would make it flicker.
double RoadView::closeness(const timeline::Moment& moment) const {
  constexpr double drawn_back = 0.6;  // The share of the path that is traced by then.
  const timeline::Position& position = moment.panels.at(panel_);
  if (!has_camera() || moment.pace > most_flashes) {
    return 0;
  }
  if (position.finished) {
    return run_->result.found() ? std::max(0.0, 1 - position.traced / drawn_back) : 0;
  }
  const std::vector<std::uint32_t>& ends = context_.summaries.of(run_).step_ends;
  if (position.events <= ends.front() || position.step >= std::ssize(ends)) {
    return 0;
  }
  return position.events == ends.front() + 1 ? position.settled : 1;
}

bool RoadView::shows_part(const timeline::Moment& moment) const { return closeness(moment) > 0; }

bool RoadView::choose_layers(const timeline::Moment& moment) {
  const MapProjection& overview = overview_->map.projection;
  const timeline::Position& position = moment.panels.at(panel_);
  MapProjection wanted = overview;
  MapProjection now = overview;
  if (const double near = closeness(moment); near > 0) {
    const std::vector<trace::Node> pointed_out = nodes_pointed_out(graph_, moment, panel_);
    wanted = camera_->view(position.events, pointed_out);
    now = near < 1
              ? overview.towards(wanted, near)
              : camera_->view(position.events - 1, pointed_out).towards(wanted, position.settled);
  }
  if (now != overview && (!close_up_ || close_up_->map.projection != now)) {
    close_up_.emplace(*this, now);
  }
  painted_ = now == overview ? &*overview_ : &*close_up_;
  return now == wanted;
}

void RoadView::paint(canvas::Picture& picture, const timeline::Moment& moment) {
  if (!overview_) {
    overview_.emplace(*this, map_overview(context_, panel_, area_, has_camera()));
    shades_.emplace(context_, panel_, overview_->map, explain_);
    if (has_camera()) {
      camera_.emplace(graph_, *run_, overview_->map.projection);
    }
  }
  const timeline::Position& position = moment.panels.at(panel_);
  shades_->seek(moment);
  const bool at_rest = choose_layers(moment);
  const StreetMap& map = painted_->map;
  add_all(picture, painted_->under);
  picture.add(
      canvas::Segments{map.pieces(),
                       painted_ == &*overview_ ? shades_->shades() : shades_->shades_on(map),
                       palette_},
      area_);
  const MapMarks marks{picture, context_, map, moment};
  const trace::Replay* replay = shades_->replay();
  if (explain_ && replay != nullptr && !position.finished) {
    marks.add_way_to_current(*replay);
  }
  add_frontier(picture, position.finished);
  add_routes(picture, moment);
  marks.add_ends(run_ != nullptr && position.finished && run_->result.found());
  if (replay != nullptr) {
    marks.add_search_marks(*replay, position, explain_);
  }
  add_all(picture, painted_->over);
  if (at_rest && shows_part(moment) && !position.finished) {
    marks.add_goal_pointer();
    MapLabels labels(context_, map, colors_.ground, painted_->over);
    label_step(picture, labels, *shades_, run_->method, moment, panel_);
  }
  marks.add_pointed_out(panel_);
}

std::optional<Vec> RoadView::place_of(trace::Node node) const {
  return painted_ != nullptr && painted_->map.shows(node) ? std::optional(painted_->map.place(node))
                                                          : std::nullopt;
}

void RoadView::add_frontier(canvas::Picture& picture, bool spent) const {
  const StreetMap& map = painted_->map;
  const style::Theme& theme = context_.theme;
  // Dots are smaller where so many wait that they would hide the streets.
  const double room_for_dots = 0.02 * area_.width * area_.height / std::pow(7 * map.unit, 2);
  const bool crowded = painted_ == &*overview_ && run_ != nullptr &&
                       static_cast<double>(run_->result.peak_frontier) > room_for_dots;
  const double width = std::max((crowded ? 4 : 7) * map.unit, 1.9 * map.street_width);
  for (const trace::Side side : {trace::Side::forward, trace::Side::backward}) {
    const Color color = side == trace::Side::backward && run_ != nullptr && run_->method.two_sided
                            ? theme.backward
                            : theme.frontier;
    canvas::Lines dots{{}, spent ? style::mix(color, colors_.ground, 0.35) : color, width};
    for (const trace::Node node : shades_->frontier(side)) {
      if (const Vec at = map.place(node); map.shows(at)) {
        dots.strokes.push_back({at});
      }
    }
    if (!crowded) {
      picture.add(canvas::Lines{dots.strokes, colors_.ground, width + 2.5 * map.unit}, area_);
    }
    picture.add(std::move(dots), area_);
  }
}

void RoadView::add_routes(canvas::Picture& picture, const timeline::Moment& moment) const {
  const Layers& layers = *painted_;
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
      picture.add(canvas::Lines{{line},
                                run_ != nullptr ? path_color(context_.theme, run_)
                                                : entry_color(context_, panel),
                                width},
                  area_);
    }
    width -= 0.7 * thinnest;
  }
}

std::vector<LegendItem> RoadView::legend() const {
  const style::Theme& theme = context_.theme;
  std::vector<LegendItem> items;
  const auto add = [&](int rank, LegendItem item) {
    item.rank = rank;
    items.push_back(std::move(item));
  };
  if (shares_one_map(context_) && context_.scene.look.view == story::View::paths) {
    add(0, line_item(phrase("legend.expanded_by_any"), palette_.back()));
  } else if (panel_run(context_, panel_) != nullptr) {
    add(1, street_scale_item(context_, graph_,
                             {palette_.begin() + 1, palette_.begin() + 1 + ramp_levels}));
  }
  if (run_ != nullptr) {
    if (context_.summaries.of(run_).pushes) {
      add(0, dot_item(phrase("legend.frontier"), theme.frontier));
    }
    if (run_->method.two_sided) {
      add(2, dot_item(phrase("legend.from_goal"), theme.backward));
    }
    if (!graph_.goals.empty()) {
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
  if (!graph_.goals.empty()) {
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
