#pragma once

#include <string_view>
#include <vector>

#include "search/core/algorithm.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::search {

/// The graph's own table; else, with places, the straight line; else zero.
std::string_view default_heuristic(const worlds::Graph& graph);

/// A table of estimates by name, as a list by node. Each mistake goes to `errors`.
std::vector<Cost> read_estimates(const worlds::Graph& graph, const Value& table, Errors& errors);

/// The first edge that costs less than 0, or null.
const worlds::GraphEdge* negative_edge(const worlds::Graph& graph);

void check_graph_order(const Value& order, Errors& errors);
void check_on_graph(const trace::World& world, const SearchSetup& setup, Errors& errors,
                    Notices& notices);

}  // namespace pathreel::search
