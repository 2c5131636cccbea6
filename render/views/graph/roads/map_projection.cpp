#include "views/graph/roads/map_projection.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

#include "paint/panels.hpp"
#include "views/graph/layout/plane.hpp"

namespace pathreel::paint::graphs {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;
/// About 150 metres, so that a search of one step still has some streets round it.
constexpr double least_span = 2.4e-5;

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

/// A scene that plays only some steps is about those, and shows them closely.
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

FramedPlaces framed_places(const SceneContext& context, const worlds::Graph& graph) {
  const std::optional<story::StepRange>& steps = context.scene.steps;
  const bool close = steps && !steps->clip && steps->last < longest_run(context);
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

MapProjection::MapProjection(const SceneContext& context, std::size_t panel, Rect area,
                             double margin)
    : centre_(centre_of(area)) {
  const worlds::Graph& graph = worlds::graph_of(panel_world(context, panel));
  const worlds::GeoBox whole = worlds::box_round(graph.places);
  const bool round_the_back = std::ranges::all_of(
      graph.places, [](worlds::GraphPoint place) { return std::abs(place.x) > 90; });
  meridian_ = round_the_back ? 180 : (whole.west + whole.east) / 2;

  const FramedPlaces framed = framed_places(context, graph);
  const auto flattened = [&](const std::vector<worlds::GraphPoint>& places) {
    Polyline points(places.size());
    std::ranges::transform(places, points.begin(), [&](auto place) { return flat(place); });
    return points;
  };
  Polyline needed = flattened(framed.needed);
  Polyline wanted = flattened(framed.wanted);
  // A search runs far out along a few fast roads, which are not worth a smaller map.
  for (const auto axis : {&Vec::x, &Vec::y}) {
    const std::ptrdiff_t spared = std::ssize(wanted) / 50;
    for (const std::ptrdiff_t rank : {spared, std::ssize(wanted) - 1 - spared}) {
      if (!wanted.empty()) {
        std::ranges::nth_element(wanted, wanted.begin() + rank, {}, axis);
        Vec bound = needed.front();
        bound.*axis = wanted[rank].*axis;
        needed.push_back(bound);
      }
    }
  }
  const auto [left, right] = std::ranges::minmax(needed, {}, &Vec::x);
  const auto [top, bottom] = std::ranges::minmax(needed, {}, &Vec::y);
  middle_ = {std::midpoint(left.x, right.x), std::midpoint(top.y, bottom.y)};
  scale_ =
      std::min(std::max(area.width - 2 * margin, 1.0) / std::max(right.x - left.x, least_span),
               std::max(area.height - 2 * margin, 1.0) / std::max(bottom.y - top.y, least_span));
}

Vec MapProjection::flat(worlds::GraphPoint place) const {
  const double latitude = std::clamp(place.y, -85.0, 85.0) * radians_a_degree;
  return {std::remainder(place.x - meridian_, 360) * radians_a_degree,
          -std::atanh(std::sin(latitude))};
}

Vec MapProjection::operator()(worlds::GraphPoint place) const {
  return centre_ + (flat(place) - middle_) * scale_;
}

double MapProjection::metres_a_pixel() const {
  const double earth_radius = worlds::great_circle_metres({0, 0}, {1, 0}) / radians_a_degree;
  return earth_radius / std::cosh(middle_.y) / scale_;
}

}  // namespace pathreel::paint::graphs
