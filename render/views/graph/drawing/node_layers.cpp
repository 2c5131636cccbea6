#include "views/graph/drawing/node_layers.hpp"

#include <algorithm>
#include <map>

#include "paint/lit_names.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/drawing/edge_layers.hpp"

namespace pathreel::paint::graphs {
namespace {

/// Transparent for a node without a rim.
Color rim_color(const GraphFrame& frame, NodeRim rim) {
  const style::Theme& theme = frame.context.theme;
  switch (rim) {
    case NodeRim::frontier:
      return frame.position.finished ? frame.colors.spent_frontier : theme.frontier;
    case NodeRim::backward:
      return theme.backward;
    case NodeRim::cut:
      return frame.colors.cut;
    default:
      return {};
  }
}

/// Transparent for a node that has not been expanded.
Color fill_color(const GraphFrame& frame, NodeMark mark) {
  if (mark.fill == NodeFill::none) {
    return {};
  }
  const bool under_paths =
      frame.run == nullptr && frame.context.scene.look.view == story::View::paths;
  return (mark.fill == NodeFill::earlier || under_paths ? frame.colors.faded_fills
                                                        : frame.colors.fills)[mark.level];
}

void add_dots(const GraphFrame& frame) {
  std::map<std::tuple<NodeRim, NodeFill, std::uint8_t>, std::vector<Polyline>> groups;
  const bool edges_tell = frame.run != nullptr && frame.layout.radius < 1.5 &&
                          frame.context.summaries.of(frame.run).parents;
  for (const trace::Node node : frame.shown.nodes) {
    const NodeMark mark = frame.states[node];
    const Vec centre = frame.centre(node);
    if (mark.rim != NodeRim::none) {
      groups[{mark.rim, NodeFill::none, 0}].push_back({centre, centre});
    } else if (mark.fill != NodeFill::none && !edges_tell) {
      groups[{mark.rim, mark.fill, mark.level}].push_back({centre, centre});
    }
  }
  const double least = frame.context.metrics.small / 9.0;
  for (auto& [key, dots] : groups) {
    const auto [rim, fill, level] = key;
    const bool waits = rim != NodeRim::none;
    frame.picture.add(canvas::Lines{
        std::move(dots), waits ? rim_color(frame, rim) : fill_color(frame, {fill, rim, level}),
        2 * std::max(frame.layout.radius * (waits ? 1.2 : 1), waits ? least : least / 2)});
  }
  if (const trace::Node current = frame.states.current();
      current != trace::no_node && frame.shows(current)) {
    frame.picture.add(canvas::Circle{frame.centre(current),
                                     std::max(frame.layout.radius * 1.5, least * 2.5),
                                     frame.context.theme.current});
  }
}

std::string disc_text(const GraphFrame& frame, trace::Node node) {
  if (frame.layout.disc == DiscText::name) {
    return one_line(frame.shown.graph.names[node]);
  }
  const trace::Event* arrival = frame.states.arrival(node);
  return frame.layout.disc == DiscText::value && arrival != nullptr ? frame.values->bare(*arrival)
                                                                    : "";
}

void add_disc(const GraphFrame& frame, trace::Node node, Color accent) {
  const style::Theme& theme = frame.context.theme;
  const NodeMark mark = frame.states[node];
  const std::string text = disc_text(frame, node);
  const double radius = frame.radius(node);
  Color fill = node == frame.states.current() ? theme.current : fill_color(frame, mark);
  const Color rim = accent.alpha != 0 ? accent : rim_color(frame, mark.rim);
  const bool untouched = fill.alpha == 0 && rim.alpha == 0;
  if (fill.alpha == 0) {
    fill = untouched && text.empty() ? frame.colors.edge : theme.floor;
  }
  const Color thin = untouched ? frame.colors.edge : frame.colors.outline;
  const double width =
      rim.alpha != 0 ? std::clamp(radius / 7, 2.0, 6.0) : std::max(1.0, radius / 16);
  const Vec centre = frame.centre(node);
  if (rim.alpha != 0 && style::contrast(rim, frame.colors.ground) < 2) {
    frame.picture.add(canvas::Circle{centre, radius + 1.5, theme.casing});
  }
  frame.picture.add(canvas::Circle{centre, radius - width / 2, fill,
                                   rim.alpha != 0 ? rim : (thin.alpha != 0 ? thin : fill), width});
  if (!text.empty()) {
    frame.picture.add(
        on_middle(frame.context, text, {static_cast<int>(centre.x), static_cast<int>(centre.y)},
                  frame.layout.bold(), style::ink_on(theme, fill), canvas::Align::centre));
  }
}

void add_ring_round(const GraphFrame& frame, trace::Node node, Color tone) {
  const double width = std::max(2.5, frame.layout.text_size / 7.0);
  const double radius = std::max(frame.radius(node) + width / 2, frame.context.metrics.small * 0.7);
  frame.picture.add(canvas::Circle{frame.centre(node), radius, {}, tone, width * 1.4});
}

}  // namespace

void add_nodes(const GraphFrame& frame) {
  if (frame.layout.plain) {
    add_dots(frame);
    return;
  }
  std::map<trace::Node, Color> accents;
  for (const trace::Node node : passed_over_nodes(frame.context, frame.moment, frame.panel)) {
    accents[node] = frame.context.theme.warning;
  }
  for (const NodeStates::Relaxation& relaxation : frame.relaxations()) {
    if (relaxation.event->kind != trace::EventKind::discard) {
      accents[relaxation.event->node] = relaxation_color(frame, *relaxation.event);
    }
  }
  for (const trace::Node node : frame.result_nodes()) {
    accents[node] = frame.result_color();
  }
  for (const trace::Node node : frame.shown.nodes) {
    const auto accent = accents.find(node);
    add_disc(frame, node, accent == accents.end() ? Color{} : accent->second);
  }
}

void add_node_labels(const GraphFrame& frame) {
  const style::Theme& theme = frame.context.theme;
  const std::vector<worlds::GraphPart> ringed = frame.highlights();
  for (std::size_t index = 0; index < frame.layout.beside.size(); ++index) {
    const trace::Node node = frame.shown.nodes[index];
    const trace::Event* arrival = frame.states.arrival(node);
    canvas::Text text = frame.layout.beside[index];
    if (frame.layout.disc == DiscText::name && frame.values == nullptr) {
      continue;
    }
    if (frame.layout.disc == DiscText::name) {
      text.text = arrival != nullptr ? frame.values->named(*arrival)
                  : is_paper(frame.context) && !frame.values->estimate(node).empty()
                      ? frame.values->estimate(node)
                      : frame.values->unreached(node);
    }
    if (text.text.empty()) {
      continue;
    }
    if (frame.radius(node) < frame.layout.radius &&
        std::ranges::find(ringed, worlds::GraphPart{node}) == ringed.end()) {
      text.at = {text.at.x + frame.layout.pulls[index].x, text.at.y + frame.layout.pulls[index].y};
    }
    const bool seen = arrival != nullptr || frame.states[node].fill == NodeFill::expanded;
    text.font = seen ? frame.layout.bold() : frame.layout.medium();
    text.color = style::legible(seen ? theme.text : theme.muted, frame.colors.ground);
    // Where an edge could not be kept away, it passes behind the words.
    const Rect ink = frame.context.type.bounds(text).inset(0, text.font.size / 8);
    frame.picture.add(canvas::Box{ink, frame.colors.ground, text.font.size / 6.0});
    frame.picture.add(std::move(text));
  }
}

void add_node_signs(const GraphFrame& frame) {
  const style::Theme& theme = frame.context.theme;
  if (const std::optional<trace::Overestimate> fault = frame.overestimate()) {
    add_ring_round(frame, fault->node, theme.warning);
  }
  for (const worlds::GraphPart& part : frame.highlights()) {
    if (part.to == trace::no_node) {
      add_ring_round(frame, part.node, theme.highlight);
    }
  }
  const trace::Replay* replay = frame.states.replay();
  if (replay != nullptr && replay->meeting() != nullptr && frame.shows(replay->meeting()->node)) {
    const trace::Node node = replay->meeting()->node;
    const bool empty = frame.layout.disc == DiscText::nothing;
    const double radius = frame.layout.text_size * (empty ? 0.4 : 0.24);
    const double off = empty ? 0 : frame.layout.radius - radius * 0.6;
    add_meeting(frame.picture, theme, {frame.centre(node) + Vec{0, -off}, radius});
  }
  std::vector<Spot> badges = frame.layout.badges;
  for (std::size_t i = 0; i < badges.size(); ++i) {
    // A badge keeps to the rim of a disc that is still small.
    const trace::Node node = i == 0 ? frame.shown.graph.start : frame.shown.graph.goals[i - 1];
    if (badges[i].radius > 0 && frame.radius(node) < frame.layout.radius) {
      badges[i].centre = frame.centre(node) + unit(badges[i].centre - frame.centre(node)) *
                                                  (frame.radius(node) + badges[i].radius * 0.9);
    }
  }
  for (std::size_t goal = 0; goal + 1 < badges.size(); ++goal) {
    const auto ends_there = [&](const std::vector<trace::Node>& leg) {
      return !leg.empty() && leg.back() == frame.shown.graph.goals[goal];
    };
    if (badges[goal + 1].radius > 0) {
      add_goal(frame.picture, theme, badges[goal + 1],
               badges.size() > 2 && replay != nullptr &&
                   std::ranges::any_of(replay->routes(), ends_there));
    }
  }
  if (badges.front().radius > 0) {
    add_start(frame.picture, theme, badges.front());
  }
}

}  // namespace pathreel::paint::graphs
