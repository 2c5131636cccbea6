#include "worlds/graph/graph_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "worlds/graph/node_names.hpp"

namespace pathreel::worlds {
namespace {

void check_node_name(std::string_view name) {
  if (name.empty()) {
    throw InputError("a node has no name; give it one");
  }
  if (name.size() > max_node_name_bytes) {
    throw InputError(fmt::format("the name {} is longer than {} bytes; shorten it", in_quotes(name),
                                 max_node_name_bytes));
  }
  if (invalid_utf8(name) ||
      std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; })) {
    throw InputError(
        fmt::format("the name {} is not one line of UTF-8 text; rename the node", in_quotes(name)));
  }
}

/// A path leaves each node once, so it costs no more than the dearest arc of each.
void check_dearest_path(const Graph& graph) {
  double total = 0;
  for (trace::Node node = 0; node < graph.names.size(); ++node) {
    trace::Cost dearest = 0;
    for (const GraphArc& arc : graph.out[node]) {
      dearest = std::max({dearest, arc.cost, -arc.cost});
    }
    total += trace::to_number(dearest);
  }
  if (total > max_graph_cost) {
    throw InputError(fmt::format("a path could cost more than {}; give the costs in a larger unit",
                                 with_commas(std::llround(max_graph_cost))));
  }
}

}  // namespace

void refuse_too_many(std::size_t count, std::size_t limit, std::string_view noun,
                     const std::shared_ptr<const Source>& file) {
  if (count > limit) {
    throw InputError({file}, fmt::format("the graph has more than {}; use a part of it",
                                         counted(static_cast<std::int64_t>(limit), noun)));
  }
}

std::optional<trace::Cost> graph_cost(double number) {
  if (std::isnan(number) || std::abs(number) > max_graph_cost) {
    return std::nullopt;
  }
  const double whole = std::trunc(number);
  return std::llround(whole) * trace::unit_cost + std::llround((number - whole) * 1e8) * 10;
}

trace::Node GraphBuilder::node(std::string_view name) {
  if (const std::optional<trace::Node> known = find(name)) {
    return *known;
  }
  check_node_name(name);
  refuse_too_many(names_.size() + 1, max_graph_nodes, "node");
  const auto number = static_cast<trace::Node>(names_.size());
  numbers_.emplace(names_.emplace_back(name), number);
  places_.emplace_back();
  return number;
}

std::optional<trace::Node> GraphBuilder::find(std::string_view name) const {
  const auto found = numbers_.find(std::string(name));
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

void GraphBuilder::place(trace::Node node, GraphPoint point) { places_[node] = point; }

void GraphBuilder::add(const GraphEdge& edge) {
  refuse_too_many(edges_.size() + 1, max_graph_edges, "edge");
  edges_.push_back(edge);
}

std::optional<trace::Node> GraphBuilder::unplaced() const {
  const auto is_missing = [](const std::optional<GraphPoint>& place) { return !place; };
  const auto missing = std::ranges::find_if(places_, is_missing);
  if (missing == places_.end() || std::ranges::all_of(places_, is_missing)) {
    return std::nullopt;
  }
  return static_cast<trace::Node>(missing - places_.begin());
}

Graph GraphBuilder::finish() && {
  if (names_.empty()) {
    throw InputError("the graph has no nodes; give it at least one edge");
  }
  numbers_ = {};
  std::vector<trace::Node> by_name(names_.size());
  std::iota(by_name.begin(), by_name.end(), 0);
  std::ranges::sort(
      by_name, [&](trace::Node a, trace::Node b) { return name_before(names_[a], names_[b]); });

  Graph graph;
  std::vector<trace::Node> renumbered(names_.size());
  for (const trace::Node old : by_name) {
    renumbered[old] = static_cast<trace::Node>(graph.names.size());
    graph.names.push_back(std::move(names_[old]));
    if (const std::optional<GraphPoint>& point = places_[old]) {
      graph.places.push_back(*point);
    }
  }
  if (graph.places.size() != graph.names.size()) {
    graph.places.clear();
  }
  graph.edges = std::move(edges_);
  for (GraphEdge& edge : graph.edges) {
    edge.from = renumbered[edge.from];
    edge.to = renumbered[edge.to];
    graph.has_negative_cost = graph.has_negative_cost || edge.cost < 0;
  }
  graph.out = Adjacency(graph.names.size(), graph.edges, ArcDirection::out, ArcOrder::name);
  graph.in = Adjacency(graph.names.size(), graph.edges, ArcDirection::in, ArcOrder::name);
  graph.start = renumbered.front();
  check_dearest_path(graph);
  return graph;
}

}  // namespace pathreel::worlds
