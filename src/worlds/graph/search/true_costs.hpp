#pragma once

#include <span>
#include <vector>

#include "trace/trace.hpp"
#include "worlds/graph/search/graph_space.hpp"

// What runs on a graph are judged by. No edge may cost less than 0.
namespace pathreel::search {

/// By node, the cost of the cheapest way along `arcs` from any of the sources, or `infinite_cost`.
/// It is a separate Dijkstra that no entry's options affect.
std::vector<Cost> true_costs(const worlds::Graph& graph, const worlds::Adjacency& arcs,
                             std::span<const Node> sources);

/// Whether the space's heuristic is admissible and consistent for its goals.
trace::HeuristicCheck check_heuristic(const worlds::Graph& graph, const GraphSpace& space);

}  // namespace pathreel::search
