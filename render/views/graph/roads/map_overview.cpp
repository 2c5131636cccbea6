#include "views/graph/roads/map_overview.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "paint/panels.hpp"

namespace pathreel::paint::graphs {
namespace {

/// So that a search of one step still has some streets round it.
constexpr double least_overview_metres = 150;

/// The places that a picture must hold, and those that it should hold most of.
struct FramedPlaces {
  std::vector<worlds::GraphPoint> needed;
  std::vector<worlds::GraphPoint> wanted;
};

void add_path_places(const worlds::Graph& graph, const std::vector<trace::Node>& path,
                     FramedPlaces& framed) {
  for (std::size_t index = 0; index < path.size(); ++index) {
    framed.needed.push_back(graph.places[path[index]]);
    const worlds::GraphArc* arc = index == 0 ? nullptr : graph.arc(path[index - 1], path[index]);
    if (arc != nullptr && !graph.geography.roads.empty()) {
      const auto& bends = graph.geography.roads[arc->edge].bends;
      framed.needed.insert(framed.needed.end(), bends.begin(), bends.end());
    }
  }
}

/// A race that plays only some steps is about those. An explanation has a camera to show them.
void add_step_places(const worlds::Graph& graph, const trace::Run& run, story::StepRange steps,
                     FramedPlaces& framed) {
  std::int64_t step = 0;
  for (const trace::Event& event : run.events) {
    step += event.kind == trace::EventKind::expand ? 1 : 0;
    if (step >= steps.first && step <= steps.last && event.node != trace::no_node) {
      framed.needed.push_back(graph.places[event.node]);
    }
  }
}

FramedPlaces framed_places(const SceneContext& context, const worlds::Graph& graph,
                           bool has_camera) {
  const std::optional<story::StepRange>& steps = context.scene.steps;
  const bool close = !has_camera && steps && !steps->clip && steps->last < longest_run(context);
  FramedPlaces framed;
  std::vector<bool> expanded(graph.names.size());
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(context, panel);
    if (run == nullptr || &panel_world(context, panel) != &graph) {
      continue;
    }
    if (close) {
      add_step_places(graph, *run, *steps, framed);
      continue;
    }
    add_path_places(graph, run->result.path, framed);
    for (const trace::Event& event : run->events) {
      if (event.kind == trace::EventKind::expand && !expanded[event.node]) {
        expanded[event.node] = true;
        framed.wanted.push_back(graph.places[event.node]);
      }
    }
  }
  if (close && !framed.needed.empty()) {
    return framed;
  }
  if (framed.wanted.empty() || is_map_of_towns(graph)) {
    return {graph.places, {}};
  }
  framed.needed.push_back(graph.places[graph.start]);
  for (const trace::Node goal : graph.goals) {
    framed.needed.push_back(graph.places[goal]);
  }
  return framed;
}

}  // namespace

bool is_map_of_towns(const worlds::Graph& graph) {
  return graph.geography.roads.empty() && graph.names.size() <= 60;
}

double map_unit(Rect area) {
  return std::max(0.55, std::sqrt(1.0 * area.width * area.height) / 850);
}

MapProjection map_overview(const SceneContext& context, std::size_t panel, Rect area,
                           bool has_camera) {
  const worlds::Graph& graph = worlds::graph_of(panel_world(context, panel));
  const int side = std::min(area.width, area.height);
  const double for_markers = std::min(44 * map_unit(area), 0.09 * side);
  // Labels need room, and a close-up's nodes must keep clear of the scale bar.
  const double lines = has_camera ? 4 : is_map_of_towns(graph) ? 1.5 : 0;
  const double for_words = std::min(lines * context.metrics.small, 0.2 * side);
  const MapProjection projection(graph, area, std::max(for_markers, for_words));
  const FramedPlaces framed = framed_places(context, graph, has_camera);
  const auto flattened = [&](const std::vector<worlds::GraphPoint>& places) {
    Polyline points(places.size());
    std::ranges::transform(places, points.begin(),
                           [&](auto place) { return projection.flat(place); });
    return points;
  };
  Polyline needed = flattened(framed.needed);
  Polyline wanted = flattened(framed.wanted);
  // A search runs far out along a few fast roads, which are not worth a smaller map.
  const bool is_short = wanted.size() < 100;
  for (const auto axis : {&Vec::x, &Vec::y}) {
    const std::ptrdiff_t spared = is_short ? 0 : std::ssize(wanted) / 14;
    for (const std::ptrdiff_t rank : {spared, std::ssize(wanted) - 1 - spared}) {
      if (!wanted.empty()) {
        std::ranges::nth_element(wanted, wanted.begin() + rank, {}, axis);
        Vec bound = needed.front();
        bound.*axis = wanted[rank].*axis;
        needed.push_back(bound);
      }
    }
  }
  return projection.framing(needed, least_overview_metres);
}

}  // namespace pathreel::paint::graphs
