#include "views/graph/roads/map_camera.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <variant>

namespace pathreel::paint::graphs {
namespace {

constexpr double least_close_up_metres = 250;
/// A shot takes in so many of the next steps, to move less often.
constexpr int most_steps_ahead = 12;
/// For their sake it may be this much wider than its first step needs.
constexpr double most_widening = 3;
/// It ends at a step that it shows this much smaller than that step needs.
constexpr double most_shrinking = 5;

}  // namespace

MapCamera::MapCamera(const worlds::Graph& graph, const trace::Run& run,
                     const MapProjection& overview)
    : graph_(graph), run_(run), overview_(overview), shots_{{0, overview}} {}

void MapCamera::add_step(const trace::Event& expansion, Polyline& points) const {
  points.push_back(overview_.flat(graph_.places[expansion.node]));
  const worlds::Adjacency& arcs = expansion.side == trace::Side::forward ? graph_.out : graph_.in;
  for (const worlds::GraphArc& arc : arcs[expansion.node]) {
    points.push_back(overview_.flat(graph_.places[arc.node]));
  }
}

MapProjection MapCamera::framing(const Polyline& points) const {
  const MapProjection close = overview_.framing(points, least_close_up_metres);
  const bool gains = close.metres_a_pixel() * 1.3 < overview_.metres_a_pixel();
  return gains || !overview_.holds(points) ? close : overview_;
}

void MapCamera::follow(std::size_t index) {
  Polyline points;
  add_step(run_.events[index], points);
  MapProjection shot = framing(points);
  const double needed = shot.metres_a_pixel();
  const MapProjection& latest = shots_.back().projection;
  if (shots_.size() > 1 && latest.holds(points) &&
      latest.metres_a_pixel() <= most_shrinking * needed) {
    return;
  }
  int steps = 0;
  for (const trace::Event& event : std::span(run_.events).subspan(index + 1)) {
    if (event.kind != trace::EventKind::expand) {
      continue;
    }
    add_step(event, points);
    const MapProjection wider = framing(points);
    if (++steps > most_steps_ahead || wider.metres_a_pixel() > most_widening * needed) {
      break;
    }
    shot = wider;
  }
  shots_.push_back({index + 1, shot});
}

MapProjection MapCamera::view(std::size_t events, std::span<const trace::Node> pointed_out) {
  for (; followed_ < std::min(events, run_.events.size()); ++followed_) {
    if (run_.events[followed_].kind == trace::EventKind::expand) {
      follow(followed_);
    }
  }
  const Shot& shot = *(std::ranges::upper_bound(shots_, events, {}, &Shot::events) - 1);
  Polyline points;
  for (const trace::Node node : pointed_out) {
    points.push_back(overview_.flat(graph_.places[node]));
  }
  return shot.projection.holds(points) ? shot.projection : framing(points);
}

std::vector<trace::Node> nodes_pointed_out(const worlds::Graph& graph,
                                           const timeline::Moment& moment, std::size_t panel) {
  std::vector<trace::Node> nodes;
  if (moment.question && moment.question->panel == panel) {
    nodes = moment.question->nodes;
  }
  for (const PlaceName& place : moment.highlights) {
    const std::string* name = std::get_if<std::string>(&place);
    if (const auto part = name == nullptr ? std::nullopt : worlds::part_named(graph, *name)) {
      nodes.insert(nodes.end(), {part->node, part->to});
    }
  }
  std::erase(nodes, trace::no_node);
  return nodes;
}

}  // namespace pathreel::paint::graphs
