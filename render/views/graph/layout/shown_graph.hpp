#pragma once

#include <cstdint>
#include <vector>

#include "views/graph/layout/plane.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::paint::graphs {

/// The nodes and edges that a picture holds: all of a graph's, or the part that a worksheet needs.
/// A layout knows a node by its index here.
struct ShownGraph {
  const worlds::Graph& graph;
  std::vector<trace::Node> nodes;        ///< In rising order.
  std::vector<worlds::GraphEdge> edges;  ///< Between indices.

  [[nodiscard]] bool whole() const { return nodes.size() == graph.names.size(); }
  /// `no_node` for one that is not shown.
  [[nodiscard]] trace::Node index_of(trace::Node node) const;
  /// The index of the start, or else 0.
  [[nodiscard]] trace::Node root() const;
  /// The indices of the start and then the goals.
  [[nodiscard]] std::vector<trace::Node> ends() const;
};

ShownGraph whole_graph(const worlds::Graph& graph);
/// These nodes, the edges by which a search can leave or enter them, and the far ends of those.
ShownGraph graph_around(const worlds::Graph& graph, const std::vector<trace::Node>& left,
                        const std::vector<trace::Node>& entered);

/// Whether some edge costs other than 1.
bool is_weighted(const worlds::Graph& graph);

}  // namespace pathreel::paint::graphs
