#include "views/graph/roads/map_labels.hpp"

#include <algorithm>
#include <array>
#include <variant>

#include "paint/lit_names.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/roads/map_marks.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::graphs {
namespace {

/// More values would bury the streets, so then only those that the caption names are shown.
constexpr std::size_t most_labelled_values = 16;

/// The arrivals of the waiting nodes that are in sight, in an order that gives nothing away.
std::vector<const trace::Event*> waiting_in_sight(const StreetShades& shades,
                                                  const StreetMap& map) {
  std::vector<const trace::Event*> waiting;
  for (const trace::Side side : {trace::Side::forward, trace::Side::backward}) {
    for (const trace::Node node : shades.frontier(side)) {
      if (const trace::Event* arrival = shades.replay()->arrival(node, side);
          arrival != nullptr && map.shows(node)) {
        waiting.push_back(arrival);
      }
    }
  }
  std::ranges::stable_sort(waiting, {}, &trace::Event::node);
  return waiting;
}

/// About how much of the lines a box would hide.
double length_under(const std::vector<Polyline>& lines, Rect box) {
  double hidden = 0;
  for (const Polyline& line : lines) {
    for (std::size_t index = 1; index < line.size(); ++index) {
      if (const Polyline piece{line[index - 1], line[index]}; passes_through(piece, box)) {
        hidden += std::min<double>(length(piece), box.width);
      }
    }
  }
  return hidden;
}

/// The way to the current node and the streets on from it are what the step is about.
void spare_step(MapLabels& labels, const trace::Replay& replay) {
  const StreetMap& map = labels.map;
  const trace::Node node = replay.current()->node;
  const bool forward = replay.current()->side == trace::Side::forward;
  labels.spare(way_to_current(map, replay));
  for (const worlds::GraphArc& arc : (forward ? map.graph.out : map.graph.in)[node]) {
    labels.spare(map.route(forward ? std::array{node, arc.node} : std::array{arc.node, node}));
  }
}

}  // namespace

MapLabels::MapLabels(const SceneContext& scene, const StreetMap& shown, Color land,
                     const canvas::Picture& drawn)
    : context(scene), map(shown), land_(land), clearance_(static_cast<int>(16 * map.unit)) {
  for (const canvas::Item& item : drawn.items) {
    if (const auto* text = std::get_if<canvas::Text>(&item.shape)) {
      taken_.push_back(context.type.bounds(*text));
    } else if (const auto* plate = std::get_if<canvas::Box>(&item.shape)) {
      taken_.push_back(plate->rect);
    }
  }
}

void MapLabels::keep_clear(trace::Node node) {
  if (map.shows(node)) {
    taken_.push_back(box_around(map.place(node), {clearance_, clearance_}));
  }
}

void MapLabels::add(canvas::Picture& picture, trace::Node node, const std::string& text,
                    Color color) {
  const canvas::Font font{context.metrics.small, canvas::Weight::medium};
  const Size size{text_width(context, text, font) + font.size / 2, context.type.line_height(font)};
  std::vector<Rect> vacant;
  for (const Vec side : {Vec{0, -1}, Vec{0, 1}, Vec{1, 0}, Vec{-1, 0}, unit({1, -1}), unit({1, 1}),
                         unit({-1, -1}), unit({-1, 1})}) {
    const Rect box = box_beside(map.place(node), clearance_, side, size);
    const auto is_apart = [&](Rect other) { return intersection(box, other).empty(); };
    if (map.area.contains(box) && std::ranges::all_of(taken_, is_apart)) {
      vacant.push_back(box);
    }
  }
  if (vacant.empty()) {
    return;
  }
  const Rect box =
      std::ranges::min(vacant, {}, [&](Rect tried) { return length_under(spared_, tried); });
  taken_.push_back(box);
  picture.add(canvas::Box{box, land_, font.size / 4.0});
  picture.add(
      canvas::Text{text, {box.x + font.size / 4, box.y}, font, style::legible(color, land_)});
}

void label_step(canvas::Picture& picture, MapLabels& labels, const StreetShades& shades,
                const trace::Method& method, const timeline::Moment& moment, std::size_t panel) {
  const worlds::Graph& graph = labels.map.graph;
  const style::Theme& theme = labels.context.theme;
  const std::vector<words::Mention>& mentions = moment.panels.at(panel).mentions;
  const auto mention_of = [&](const trace::Event* event) {
    return std::ranges::find(mentions, event->node, &words::Mention::node);
  };
  std::vector<const trace::Event*> waiting = waiting_in_sight(shades, labels.map);
  for (const trace::Event* arrival : waiting) {
    labels.keep_clear(arrival->node);
  }
  labels.keep_clear(graph.start);
  std::ranges::for_each(graph.goals, [&](trace::Node goal) { labels.keep_clear(goal); });
  const trace::Event* current = shades.replay()->current();
  if (current != nullptr && labels.map.shows(current->node)) {
    spare_step(labels, *shades.replay());
    labels.keep_clear(current->node);
    labels.add(picture, current->node, one_line(words::name_of(graph, current->node)),
               theme.current);
  }
  if (method.counts_moves || hides_results(moment)) {
    return;
  }
  const auto unnamed = std::stable_partition(
      waiting.begin(), waiting.end(),
      [&](const trace::Event* arrival) { return mention_of(arrival) != mentions.end(); });
  if (waiting.size() > most_labelled_values) {
    waiting.erase(unnamed, waiting.end());
  }
  const trace::SortKey key = shown_key(method);
  for (const trace::Event* arrival : waiting) {
    if (const trace::Cost value = trace::key_value(*arrival, key, method);
        value != trace::unknown_cost) {
      const auto mention = mention_of(arrival);
      labels.add(picture, arrival->node, words::amount(graph, value),
                 mention == mentions.end() ? theme.text : role_color(theme, mention->role));
    }
  }
}

}  // namespace pathreel::paint::graphs
