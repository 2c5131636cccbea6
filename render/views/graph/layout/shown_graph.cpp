#include "views/graph/layout/shown_graph.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace pathreel::paint::graphs {

trace::Node ShownGraph::index_of(trace::Node node) const {
  if (whole()) {
    return node;
  }
  const auto found = std::ranges::lower_bound(nodes, node);
  return found != nodes.end() && *found == node ? static_cast<trace::Node>(found - nodes.begin())
                                                : trace::no_node;
}

trace::Node ShownGraph::root() const {
  const trace::Node start = index_of(graph.start);
  return start == trace::no_node ? 0 : start;
}

std::vector<trace::Node> ShownGraph::ends() const {
  std::vector<trace::Node> indices{index_of(graph.start)};
  for (const trace::Node goal : graph.goals) {
    indices.push_back(index_of(goal));
  }
  return indices;
}

ShownGraph whole_graph(const worlds::Graph& graph) {
  ShownGraph shown{graph, std::vector<trace::Node>(graph.names.size()), graph.edges};
  std::iota(shown.nodes.begin(), shown.nodes.end(), 0);
  return shown;
}

ShownGraph graph_around(const worlds::Graph& graph, const std::vector<trace::Node>& left,
                        const std::vector<trace::Node>& entered) {
  std::set<trace::Node> nodes;
  std::set<std::uint32_t> edges;
  const auto add = [&](const std::vector<trace::Node>& centres, const worlds::Adjacency& arcs) {
    for (const trace::Node node : centres) {
      nodes.insert(node);
      for (const worlds::GraphArc& arc : arcs[node]) {
        nodes.insert(arc.node);
        edges.insert(arc.edge);
      }
    }
  };
  add(left, graph.out);
  add(entered, graph.in);
  ShownGraph shown{graph, {nodes.begin(), nodes.end()}, {}};
  for (const std::uint32_t index : edges) {
    worlds::GraphEdge edge = graph.edges[index];
    edge.from = shown.index_of(edge.from);
    edge.to = shown.index_of(edge.to);
    shown.edges.push_back(edge);
  }
  return shown;
}

bool is_weighted(const worlds::Graph& graph) {
  return std::ranges::any_of(
      graph.edges, [](const worlds::GraphEdge& edge) { return edge.cost != trace::unit_cost; });
}

}  // namespace pathreel::paint::graphs
