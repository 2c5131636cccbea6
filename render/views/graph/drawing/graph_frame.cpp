#include "views/graph/drawing/graph_frame.hpp"

#include <algorithm>

#include "paint/panels.hpp"

namespace pathreel::paint::graphs {
namespace {

bool shows_fault_at(const GraphFrame& frame, trace::Node node) {
  return frame.shows(node) && !hides_results(frame.moment) &&
         frame.context.scene.show != story::Show::worksheet &&
         frame.context.scene.look.layout != story::Layout::bare &&
         (frame.position.finished || frame.states.arrival(node) != nullptr);
}

}  // namespace

double GraphFrame::radius(trace::Node node) const {
  const bool empty =
      layout.disc == DiscText::value && states.arrival(node) == nullptr && node != states.current();
  return empty ? layout.empty_radius() : layout.radius;
}

const Link* GraphFrame::link(trace::Node from, trace::Node to) const {
  from = shown.index_of(from);
  to = shown.index_of(to);
  const Link* cheapest = nullptr;
  for (const Link& each : links_between(layout.links, from, to)) {
    if ((each.edge.from == from || each.edge.both_ways) &&
        (cheapest == nullptr || each.edge.cost < cheapest->edge.cost)) {
      cheapest = &each;
    }
  }
  return cheapest;
}

Polyline GraphFrame::line(trace::Node from, trace::Node to) const {
  if (layout.plain) {
    return shows(from) && shows(to) ? Polyline{centre(from), centre(to)} : Polyline{};
  }
  const Link* taken = link(from, to);
  if (taken == nullptr) {
    return {};
  }
  return taken->edge.from == shown.index_of(from)
             ? taken->line
             : Polyline(taken->line.rbegin(), taken->line.rend());
}

std::span<const NodeStates::Relaxation> GraphFrame::relaxations() const {
  if (position.finished || moment.pace > most_flashes || moment.question || moment.quiz_ahead ||
      !moment.highlights.empty() || (layout.plain && !explain)) {
    return {};
  }
  return states.relaxations();
}

bool GraphFrame::shows_cycle() const {
  return run != nullptr && position.finished && !run->result.cycle.empty() &&
         !hides_results(moment);
}

std::span<const trace::Node> GraphFrame::result_nodes() const {
  if (run == nullptr) {
    return {};
  }
  return shows_cycle() ? run->result.cycle : traced_nodes(*run, position);
}

Color GraphFrame::result_color() const {
  return shows_cycle() ? context.theme.bad : path_color(context.theme, run);
}

std::vector<worlds::GraphPart> GraphFrame::highlights() const {
  std::vector<worlds::GraphPart> parts;
  for (const PlaceName& place : moment.highlights) {
    const std::string* name = std::get_if<std::string>(&place);
    const auto part = name == nullptr ? std::nullopt : worlds::part_named(shown.graph, *name);
    if (part && shows(part->node)) {
      parts.push_back(*part);
    }
  }
  return parts;
}

std::optional<trace::Overestimate> GraphFrame::overestimate() const {
  if (run == nullptr || !run->result.heuristic_check) {
    return std::nullopt;
  }
  const std::optional<trace::Overestimate>& fault = run->result.heuristic_check->overestimate;
  return fault && shows_fault_at(*this, fault->node) ? fault : std::nullopt;
}

std::optional<trace::Inconsistency> GraphFrame::inconsistency() const {
  // An overestimate is the graver fault, and an inconsistent edge mostly just follows from it.
  if (run == nullptr || !run->result.heuristic_check ||
      !run->result.heuristic_check->admissible()) {
    return std::nullopt;
  }
  const std::optional<trace::Inconsistency>& fault = run->result.heuristic_check->inconsistency;
  return fault && shows_fault_at(*this, fault->from) ? fault : std::nullopt;
}

}  // namespace pathreel::paint::graphs
