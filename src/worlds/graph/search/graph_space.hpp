#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/core/nodes.hpp"
#include "search/core/settings.hpp"
#include "worlds/graph/graph.hpp"
#include "worlds/graph/search/graph_heuristic.hpp"

namespace pathreel::search {

/// One direction of an edge.
struct GraphMove {
  Node from = no_node;
  Node to = no_node;
  Cost cost = 0;
};

/// A graph as one search sees it: its ends, neighbours in their order, and heuristic.
class GraphSpace {
 public:
  /// The graph and the settings must outlive it. It starts with the graph's start and goals.
  GraphSpace(const worlds::Graph& graph, const Settings& settings);
  GraphSpace(const GraphSpace&) = delete;
  GraphSpace& operator=(const GraphSpace&) = delete;

  /// A search ends at any of the goals.
  void set_ends(Node start, std::span<const Node> goals);

  [[nodiscard]] Prune prune() const { return prune_; }
  [[nodiscard]] std::size_t size() const { return graph_->names.size(); }
  [[nodiscard]] Node start() const { return start_; }
  [[nodiscard]] const std::vector<Node>& goals() const { return goals_; }
  [[nodiscard]] bool is_goal(Node node) const { return is_goal_[node]; }

  /// Backward, they are the nodes from which `node` can be entered.
  [[nodiscard]] std::span<const worlds::GraphArc> neighbours(Node node,
                                                             Side side = Side::forward) const {
    return (side == Side::forward ? *out_ : *in_)[node];
  }

  /// Backward it aims at the start, of which a table says nothing.
  [[nodiscard]] Cost estimate(Node node, Side side = Side::forward) const {
    return side == Side::forward ? heuristic_.to_goals(node, goals_)
                                 : heuristic_.between(start_, node);
  }
  [[nodiscard]] const GraphHeuristic& heuristic() const { return heuristic_; }

  /// Every move of the graph: by the names of its two ends, or as the edges are listed. A node
  /// that no edge leaves has one move, to `no_node`, so that every node has its turn.
  [[nodiscard]] std::vector<GraphMove> moves_in_order() const;

 private:
  struct ListedArcs {
    worlds::Adjacency out;
    worlds::Adjacency in;
  };

  const worlds::Graph* graph_;
  Prune prune_;
  GraphHeuristic heuristic_;
  std::optional<ListedArcs> listed_;
  const worlds::Adjacency* out_;
  const worlds::Adjacency* in_;
  Node start_ = 0;
  std::vector<Node> goals_;
  std::vector<bool> is_goal_;
};

}  // namespace pathreel::search
