#include "worlds/graph/roads/road_ends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {
namespace {

/// The nodes not yet `seen` that the arcs lead to from `root`, each after all that it leads to.
void add_in_postorder(const Adjacency& arcs, trace::Node root, std::vector<bool>& seen,
                      std::vector<trace::Node>& order) {
  if (seen[root]) {
    return;
  }
  seen[root] = true;
  std::vector<std::pair<trace::Node, std::size_t>> stack{{root, 0}};
  while (!stack.empty()) {
    auto& [node, tried] = stack.back();
    if (tried == arcs[node].size()) {
      order.push_back(node);
      stack.pop_back();
    } else if (const trace::Node next = arcs[node][tried++].node; !seen[next]) {
      seen[next] = true;
      stack.emplace_back(next, 0);
    }
  }
}

/// Kosaraju's algorithm.
std::vector<trace::Node> largest_strong_part(const Graph& graph) {
  std::vector<bool> seen(graph.names.size());
  std::vector<trace::Node> order;
  for (trace::Node node = 0; node < graph.names.size(); ++node) {
    add_in_postorder(graph.out, node, seen, order);
  }
  seen.flip();
  std::vector<trace::Node> largest;
  std::reverse(order.begin(), order.end());
  for (const trace::Node node : order) {
    std::vector<trace::Node> part;
    add_in_postorder(graph.in, node, seen, part);
    if (part.size() > largest.size()) {
      largest = std::move(part);
    }
  }
  std::ranges::sort(largest);
  return largest;
}

/// Rounded, so that a choice by distance is the same on any machine.
long whole_metres(GraphPoint a, GraphPoint b) { return std::lround(great_circle_metres(a, b)); }

GraphPoint median_place(const Graph& graph, std::vector<trace::Node> nodes) {
  GraphPoint median;
  const auto middle = nodes.begin() + std::ssize(nodes) / 2;
  for (const auto axis : {&GraphPoint::x, &GraphPoint::y}) {
    std::ranges::nth_element(nodes, middle, {},
                             [&](trace::Node node) { return graph.places[node].*axis; });
    median.*axis = graph.places[*middle].*axis;
  }
  return median;
}

/// Whether the position is within a kilometre of the box, or a tenth of its diagonal.
bool is_about(const GeoBox& box, GraphPoint position) {
  const GraphPoint inside{std::clamp(position.x, box.west, box.east),
                          std::clamp(position.y, box.south, box.north)};
  const double diagonal = great_circle_metres({box.west, box.south}, {box.east, box.north});
  return std::abs(position.y) <= 90 && std::abs(position.x) <= 180 &&
         great_circle_metres(position, inside) <= std::max(1000.0, diagonal / 10);
}

}  // namespace

std::optional<GraphPoint> read_position(const Value& value) {
  const Value mapping = with_lower_keys(value);
  const auto number = [&](std::string_view key) {
    return mapping.find(key) == nullptr ? std::nullopt : parse_number(mapping.find(key)->text);
  };
  const std::optional<double> latitude = number("lat");
  const std::optional<double> longitude = number("lon");
  if (!latitude || !longitude || mapping.members.size() != 2) {
    return std::nullopt;
  }
  return GraphPoint{*longitude, *latitude};
}

RoadEnds::RoadEnds(const Graph& graph) : graph_(&graph), part_(largest_strong_part(graph)) {}

trace::Node RoadEnds::nearest(GraphPoint position, const Location& where,
                              std::string_view role) const {
  const GeoBox box = box_round(graph_->places);
  if (!is_about(box, position)) {
    throw InputError(
        where, fmt::format("{} lies far outside the map, which spans lat {:.3f} to {:.3f} and lon "
                           "{:.3f} to {:.3f}; {}",
                           role, box.south, box.north, box.west, box.east,
                           is_about(box, {position.y, position.x}) ? "swap its lat and lon"
                                                                   : "give a position on it"));
  }
  return std::ranges::min(part_, {}, [&](trace::Node node) {
    return great_circle_metres(position, graph_->places[node]);
  });
}

std::vector<trace::Node> RoadEnds::town() const {
  constexpr std::size_t most_in_village = 100;
  std::vector<trace::Node> nodes = part_;
  if (nodes.size() > most_in_village) {
    const GraphPoint centre = median_place(*graph_, nodes);
    std::vector<std::pair<long, trace::Node>> by_distance;
    by_distance.reserve(nodes.size());
    for (const trace::Node node : nodes) {
      by_distance.emplace_back(whole_metres(centre, graph_->places[node]), node);
    }
    std::ranges::sort(by_distance);
    nodes.resize(nodes.size() * 2 / 3);
    std::transform(by_distance.begin(), by_distance.begin() + std::ssize(nodes), nodes.begin(),
                   [](const auto& pair) { return pair.second; });
  }
  return nodes;
}

trace::Node RoadEnds::far_from(std::optional<trace::Node> node) const {
  const std::vector<trace::Node> nodes = town();
  const auto farthest = [&](GraphPoint from) {
    return std::ranges::max(nodes, {}, [&](trace::Node each) {
      return std::pair(whole_metres(from, graph_->places[each]), each);
    });
  };
  // The far end from a node of the rim lies on the town's longest line.
  return farthest(graph_->places[node ? *node : farthest(median_place(*graph_, nodes))]);
}

void RoadEnds::warn_of_cut_off_goals(Notices& notices) const {
  const std::vector<trace::Node> reached = graph_->out.reached_from(graph_->start);
  for (const trace::Node goal : graph_->goals) {
    if (std::ranges::find(reached, goal) == reached.end()) {
      notices.warn(fmt::format(
          "no road leads from {} to {}: they lie in different parts of the map, or one-way streets "
          "part them; ends that are given as {{lat, lon}} are always joined",
          graph_->names[graph_->start], graph_->names[goal]));
    }
  }
}

}  // namespace pathreel::worlds
