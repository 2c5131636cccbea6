#include "views/graph/drawing/edge_layers.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "paint/lit_names.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/drawing/edge_batch.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::graphs {
namespace {

/// Of a line that must stand out however fine the graph is.
double bold_width(const GraphFrame& frame) {
  return std::max(frame.layout.line_width * 3, frame.context.metrics.small / 5.0);
}

/// How much of its edge an event has covered: less than 1 only while the latest takes effect.
double growth_of(const GraphFrame& frame, const trace::Event& event) {
  const bool latest = &event + 1 == frame.run->events.data() + frame.position.events;
  return latest && event.kind != trace::EventKind::expand && !frame.relaxations().empty()
             ? frame.position.settled
             : 1;
}

/// An edge takes the colour of the expansion that followed it.
void add_parent_edges(const GraphFrame& frame) {
  std::map<std::pair<bool, std::uint8_t>, EdgeBatch> batches;
  for (const trace::Node node : frame.shown.nodes) {
    for (const trace::Side side : {trace::Side::forward, trace::Side::backward}) {
      const trace::Event* arrival = frame.states.arrival(node, side);
      if (arrival == nullptr || arrival->parent == trace::no_node ||
          arrival->kind == trace::EventKind::cut || growth_of(frame, *arrival) < 1) {
        continue;
      }
      const bool expanded = frame.states[node].fill == NodeFill::expanded;
      const std::uint8_t level = frame.states[arrival->parent].level;
      const EdgePen pen{frame.colors.lines[level],
                        frame.layout.line_width * (expanded ? 2.2 : 1.5)};
      batches.try_emplace({expanded, level}, frame, pen).first->second.add_move(move_of(*arrival));
    }
  }
  for (auto& [key, batch] : batches) {
    batch.draw();
  }
}

/// Traces a path back from its end, as far as a share of its moves.
void add_traced(EdgeBatch& batch, std::span<const trace::Node> path, double share,
                const std::map<std::pair<trace::Node, trace::Node>, double>& offsets = {}) {
  double left = share * (static_cast<double>(path.size()) - 1);
  for (std::size_t i = path.size(); i-- > 1 && left > 0; left -= 1) {
    const auto offset = offsets.find(std::minmax(path[i - 1], path[i]));
    batch.add_move({path[i - 1], path[i]}, left, offset == offsets.end() ? 0 : offset->second);
  }
}

/// Paths lie side by side on the edges that they share.
void add_lineup_paths(const GraphFrame& frame) {
  const std::vector<std::size_t> panels = panels_in_view(frame.context, frame.panel);
  std::map<std::pair<trace::Node, trace::Node>, std::vector<std::size_t>> users;
  for (std::size_t lane = 0; lane < panels.size(); ++lane) {
    const std::vector<trace::Node>& path = panel_run(frame.context, panels[lane])->result.path;
    for (std::size_t i = 1; i < path.size(); ++i) {
      users[std::minmax(path[i - 1], path[i])].push_back(lane);
    }
  }
  const double pitch = std::clamp(1.8 * frame.layout.radius / static_cast<double>(panels.size()),
                                  3.0, std::max(3.0, bold_width(frame)));
  for (std::size_t lane = 0; lane < panels.size(); ++lane) {
    std::map<std::pair<trace::Node, trace::Node>, double> offsets;
    for (const auto& [ends, lanes] : users) {
      const auto place = static_cast<double>(std::ranges::find(lanes, lane) - lanes.begin());
      offsets[ends] = pitch * (place - static_cast<double>(lanes.size() - 1) / 2);
    }
    const timeline::Position& position = frame.moment.panels.at(panels[lane]);
    const trace::Result& result = panel_run(frame.context, panels[lane])->result;
    EdgeBatch batch(frame, {entry_color(frame.context, panels[lane]), pitch - 0.7});
    add_traced(batch, result.path, position.finished && result.found() ? position.traced : 0,
               offsets);
    batch.draw();
  }
}

/// An illegal path may leap where there is no edge.
void add_leaps(const GraphFrame& frame) {
  const double width = bold_width(frame) * 0.7;
  EdgeBatch batch(frame, {frame.result_color(), width, {}, width * 1.6});
  const std::span<const trace::Node> path = frame.result_nodes();
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (path[i - 1] != path[i] && frame.shows(path[i - 1]) && frame.shows(path[i]) &&
        frame.line(path[i - 1], path[i]).empty()) {
      batch.add_line({frame.centre(path[i - 1]), frame.centre(path[i])}, path[i], true);
    }
  }
  batch.draw();
}

}  // namespace

canvas::Lines plain_edges(const ShownGraph& shown, const GraphLayout& layout, Color color) {
  // Of the edges between the same two pixels one is enough.
  std::vector<std::pair<std::pair<float, float>, std::pair<float, float>>> ends;
  const auto snapped = [&](trace::Node node) {
    const Vec centre = layout.centres[node];
    const double grain = layout.radius < 1 ? 1 : 16;
    return std::pair(static_cast<float>((std::floor(centre.x * grain) + 0.5) / grain),
                     static_cast<float>((std::floor(centre.y * grain) + 0.5) / grain));
  };
  for (const worlds::GraphEdge& edge : shown.edges) {
    const auto from = snapped(edge.from);
    const auto to = snapped(edge.to);
    if (from != to) {
      ends.emplace_back(std::min(from, to), std::max(from, to));
    }
  }
  std::ranges::sort(ends);
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
  canvas::Lines lines{{}, color, layout.line_width};
  for (const auto& [from, to] : ends) {
    lines.strokes.push_back({{from.first, from.second}, {to.first, to.second}});
  }
  return lines;
}

void add_edge_glows(const GraphFrame& frame) {
  const auto glow = [&](Move move, Color tone) {
    Polyline line = frame.line(move.from, move.to);
    line = line.empty() ? frame.line(move.to, move.from) : line;
    const double width = std::max(frame.layout.line_width * 8, frame.context.metrics.small * 0.7);
    frame.picture.add(canvas::Lines{{line}, tone, width});
    frame.picture.add(
        canvas::Lines{{line}, style::mix(frame.colors.ground, tone, 0.2), width * 0.7});
  };
  if (const std::optional<trace::Inconsistency> fault = frame.inconsistency()) {
    glow({fault->from, fault->to}, frame.context.theme.warning);
  }
  for (const worlds::GraphPart& part : frame.highlights()) {
    if (part.to != trace::no_node) {
      glow({part.node, part.to}, frame.context.theme.highlight);
    }
  }
}

void add_links(const GraphFrame& frame) {
  EdgeBatch batch(frame, {frame.colors.edge, frame.layout.line_width});
  for (const Link& link : frame.layout.links) {
    batch.add_line(link.line, frame.shown.nodes[link.edge.to], !link.edge.both_ways);
  }
  batch.draw();
}

Color relaxation_color(const GraphFrame& frame, const trace::Event& event) {
  if (event.kind == trace::EventKind::discard) {
    return frame.context.theme.warning;
  }
  return event.kind == trace::EventKind::cut ? frame.colors.cut : frame.context.theme.highlight;
}

void add_search_edges(const GraphFrame& frame) {
  if (frame.run == nullptr) {
    return;
  }
  add_parent_edges(frame);
  const double width = bold_width(frame);
  if (frame.run->method.frontier == trace::FrontierKind::path &&
      frame.states.current() != trace::no_node) {
    EdgeBatch line(frame, {frame.context.theme.frontier, width * 0.8});
    for (const trace::Event* event : frame.states.replay()->frontier()) {
      if (event->parent != trace::no_node) {
        line.add_move(move_of(*event));
      }
    }
    line.draw();
  }
  const Color ground = frame.colors.ground;
  EdgeBatch passed(frame, {frame.context.theme.warning, width * 0.7, ground, width * 1.6});
  for (const trace::Node node : passed_over_nodes(frame.context, frame.moment, frame.panel)) {
    if (frame.link(frame.states.current(), node) != nullptr) {
      passed.add_move({frame.states.current(), node});
    }
  }
  passed.draw();
  for (const auto& [event, replaced] : frame.relaxations()) {
    if (replaced != nullptr && replaced->parent != trace::no_node) {
      EdgeBatch old(frame, {frame.context.theme.muted, width / 2, ground, width * 1.3});
      old.add_move(move_of(*replaced));
      old.draw();
    }
    const bool kept = event->kind < trace::EventKind::expand;
    const EdgePen pen{relaxation_color(frame, *event), kept ? width : width * 0.7,
                      kept ? Color{} : ground, kept ? 0 : width * 1.6};
    EdgeBatch batch(frame, pen);
    if (const double grown = growth_of(frame, *event); grown < 1) {
      batch.add_growing(move_of(*event), grown, event->side == trace::Side::forward);
    } else {
      batch.add_move(move_of(*event));
    }
    batch.draw();
  }
}

void add_result_edges(const GraphFrame& frame) {
  if (frame.run == nullptr) {
    if (frame.context.scene.look.view == story::View::paths) {
      add_lineup_paths(frame);
    }
    return;
  }
  EdgeBatch batch(frame, {frame.result_color(), bold_width(frame), frame.context.theme.casing});
  if (frame.shows_cycle()) {
    add_traced(batch, frame.run->result.cycle, 1);
  } else if (frame.shown.graph.goals.size() > 1 && !frame.states.replay()->routes().empty()) {
    for (const std::vector<trace::Node>& leg : frame.states.replay()->routes()) {
      add_traced(batch, leg, 1);
    }
  } else if (!frame.result_nodes().empty()) {
    add_traced(batch, frame.run->result.path, frame.position.traced);
  }
  batch.draw();
  add_leaps(frame);
}

void add_costs(const GraphFrame& frame) {
  if (!frame.layout.has_costs) {
    return;
  }
  std::map<const Link*, Color> tones;
  for (const NodeStates::Relaxation& relaxation : frame.relaxations()) {
    const Move move = move_of(*relaxation.event);
    tones[frame.link(move.from, move.to)] = relaxation_color(frame, *relaxation.event);
  }
  const std::span<const trace::Node> result = frame.result_nodes();
  for (std::size_t i = 1; i < result.size(); ++i) {
    tones[frame.link(result[i - 1], result[i])] = frame.result_color();
  }
  const style::Theme& theme = frame.context.theme;
  for (const worlds::GraphPart& part : frame.highlights()) {
    if (part.to != trace::no_node) {
      const Link* link = frame.link(part.node, part.to);
      tones[link != nullptr ? link : frame.link(part.to, part.node)] = theme.highlight;
    }
  }
  for (const Link& link : frame.layout.links) {
    const auto tone = tones.find(&link);
    const bool lit = tone != tones.end();
    const Color plate = lit ? tone->second : frame.colors.ground;
    const double corner = link.cost.height / 4.0;
    if (lit && style::contrast(plate, frame.colors.ground) < 2) {
      frame.picture.add(canvas::Box{link.cost.inset(-1, -1), theme.casing, corner + 1});
    }
    frame.picture.add(canvas::Box{link.cost, plate, corner});
    frame.picture.add(
        on_middle(frame.context, words::local_cost(link.edge.cost),
                  {link.cost.x + link.cost.width / 2, link.cost.y + link.cost.height / 2},
                  lit ? frame.layout.bold() : frame.layout.medium(),
                  lit ? style::ink_on(theme, plate) : style::legible(theme.muted, plate),
                  canvas::Align::centre));
  }
}

}  // namespace pathreel::paint::graphs
