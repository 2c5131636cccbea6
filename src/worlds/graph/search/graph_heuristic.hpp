#pragma once

#include <span>
#include <vector>

#include "search/core/nodes.hpp"
#include "search/core/settings.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::search {

/// The estimates of one entry on a graph: a table, the straight line or zero.
class GraphHeuristic {
 public:
  /// The graph and the settings must outlive it.
  GraphHeuristic(const worlds::Graph& graph, const Settings& settings);

  /// From `node` to the nearest of the goals, for which a table is taken to be written.
  [[nodiscard]] Cost to_goals(Node node, std::span<const Node> goals) const;
  /// The straight line between two nodes; 0 for any other heuristic.
  [[nodiscard]] Cost between(Node from, Node to) const;

  /// What a distance is multiplied by so that no edge costs less than its length.
  [[nodiscard]] Cost scale() const { return scale_; }
  /// By how much rounding may let an estimate fall further than an edge costs.
  [[nodiscard]] Cost rounding() const { return rounding_; }

 private:
  const worlds::Graph* graph_;
  std::span<const Cost> table_;
  Cost scale_ = unit_cost;
  Cost rounding_ = 0;  ///< Above 0 just for the straight line.
};

/// Whether the graph is a built-in example, whose own table holds its straight-line distances.
bool has_straight_line_table(const worlds::Graph& graph);

}  // namespace pathreel::search
