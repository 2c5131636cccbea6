#include "worlds/graph/search/true_costs.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <queue>
#include <utility>

#include "base/interrupt.hpp"

namespace pathreel::search {
namespace {

std::optional<trace::Inconsistency> worst_edge(const worlds::Graph& graph,
                                               const std::vector<Cost>& h, Cost rounding) {
  std::optional<trace::Inconsistency> worst;
  Cost most = rounding;
  for (Node from = 0; from < h.size(); ++from) {
    for (const worlds::GraphArc& arc : graph.out[from]) {
      if (const Cost excess = h[from] - h[arc.node] - arc.cost; excess > most) {
        most = excess;
        worst = {from, arc.node, h[from], h[arc.node], arc.cost};
      }
    }
  }
  return worst;
}

std::optional<trace::Overestimate> worst_node(const std::vector<Cost>& h,
                                              const std::vector<Cost>& to_goal) {
  std::optional<trace::Overestimate> worst;
  Cost most = 0;
  for (Node node = 0; node < h.size(); ++node) {
    if (const Cost excess = h[node] - to_goal[node]; excess > most) {
      most = excess;
      worst = {node, h[node], to_goal[node]};
    }
  }
  return worst;
}

}  // namespace

std::vector<Cost> true_costs(const worlds::Graph& graph, const worlds::Adjacency& arcs,
                             std::span<const Node> sources) {
  using Waiting = std::pair<Cost, Node>;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue;
  std::vector<Cost> costs(graph.names.size(), infinite_cost);
  for (const Node source : sources) {
    costs[source] = 0;
    queue.emplace(0, source);
  }
  while (!queue.empty()) {
    const auto [cost, node] = queue.top();
    queue.pop();
    if (node % 4096 == 0) {
      check_interrupt();
    }
    if (cost > costs[node]) {
      continue;
    }
    for (const worlds::GraphArc& arc : arcs[node]) {
      if (cost + arc.cost < costs[arc.node]) {
        costs[arc.node] = cost + arc.cost;
        queue.emplace(cost + arc.cost, arc.node);
      }
    }
  }
  return costs;
}

trace::HeuristicCheck check_heuristic(const worlds::Graph& graph, const GraphSpace& space) {
  std::vector<Cost> h(space.size());
  for (Node node = 0; node < h.size(); ++node) {
    h[node] = space.estimate(node);
  }
  trace::HeuristicCheck check;
  check.inconsistency = worst_edge(graph, h, space.heuristic().rounding());
  // One that is consistent, and 0 on every goal, cannot overestimate.
  if (check.inconsistency ||
      std::ranges::any_of(space.goals(), [&](Node goal) { return h[goal] > 0; })) {
    check.overestimate = worst_node(h, true_costs(graph, graph.in, space.goals()));
  }
  return check;
}

}  // namespace pathreel::search
