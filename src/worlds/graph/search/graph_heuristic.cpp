#include "worlds/graph/search/graph_heuristic.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/graph/graph_builder.hpp"
#include "worlds/search/goal_rounds.hpp"

namespace pathreel::search {
namespace {

/// A double makes 4.4 - 1.1 a hair more than 3.3, and 0.7 - 0.3 a hair less than 0.4. This much is
/// forgiven, so that an estimate is the one that a student works out by hand.
constexpr double binary_error = 1e-11;

/// On a geographic graph, in metres along the great circle.
double crow_distance(const worlds::Graph& graph, Node from, Node to) {
  const worlds::GraphPoint a = graph.places[from];
  const worlds::GraphPoint b = graph.places[to];
  if (!graph.geographic) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
  }
  return worlds::great_circle_metres(a, b);
}

/// The least that an edge costs for its length, if that is below 1, cut to four digits.
Cost safe_scale(const worlds::Graph& graph) {
  double least = 1;
  for (const worlds::GraphEdge& edge : graph.edges) {
    if (const double length = crow_distance(graph, edge.from, edge.to); length > 0) {
      least = std::min(least, (trace::to_number(edge.cost) + binary_error) / length);
    }
  }
  const auto scale = static_cast<Cost>(std::max(least, 0.0) * static_cast<double>(unit_cost));
  Cost last_digit = 1;
  while (scale / last_digit >= 10'000) {
    last_digit *= 10;
  }
  return scale - scale % last_digit;
}

}  // namespace

GraphHeuristic::GraphHeuristic(const worlds::Graph& graph, const Settings& settings)
    : graph_(&graph) {
  const bool straight = settings.heuristic == "straight-line";
  if (settings.heuristic == "table" || (straight && has_straight_line_table(graph))) {
    table_ = settings.estimates.empty() ? graph.heuristic : settings.estimates;
  } else if (straight && !graph.places.empty()) {
    scale_ = safe_scale(graph);
    // Costs have eight decimals. Sines differ between libraries in their last bits, so great
    // circles keep only six.
    rounding_ = graph.geographic ? 1000 : 10;
  }
}

Cost GraphHeuristic::to_goals(Node node, std::span<const Node> goals) const {
  if (!table_.empty()) {
    return table_[node];
  }
  if (rounding_ == 0 || goals.empty()) {
    return 0;
  }
  Cost nearest = infinite_cost;
  for (const Node goal : goals) {
    nearest = std::min(nearest, between(node, goal));
  }
  return nearest;
}

Cost GraphHeuristic::between(Node from, Node to) const {
  if (rounding_ == 0 || scale_ == 0) {
    return 0;
  }
  constexpr double most = worlds::max_graph_cost * static_cast<double>(unit_cost);
  const double length = crow_distance(*graph_, from, to) + binary_error;
  const auto estimate = static_cast<Cost>(std::min(length * static_cast<double>(scale_), most));
  return estimate - estimate % rounding_;
}

bool has_straight_line_table(const worlds::Graph& graph) {
  return !graph.title.empty() && !graph.heuristic.empty() &&
         !is_tour(graph.goals, graph.goal_order);
}

}  // namespace pathreel::search
