#include "worlds/graph/search/graph_space.hpp"

namespace pathreel::search {

GraphSpace::GraphSpace(const worlds::Graph& graph, const Settings& settings)
    : graph_(&graph),
      prune_(settings.prune),
      heuristic_(graph, settings),
      out_(&graph.out),
      in_(&graph.in) {
  if (!settings.order.empty() && settings.order.front() == "listed") {
    using worlds::ArcDirection, worlds::ArcOrder;
    listed_ = ListedArcs{{size(), graph.edges, ArcDirection::out, ArcOrder::listed},
                         {size(), graph.edges, ArcDirection::in, ArcOrder::listed}};
    out_ = &listed_->out;
    in_ = &listed_->in;
  }
  set_ends(graph.start, graph.goals);
}

void GraphSpace::set_ends(Node start, std::span<const Node> goals) {
  start_ = start;
  goals_.assign(goals.begin(), goals.end());
  is_goal_.assign(size(), false);
  for (const Node goal : goals) {
    is_goal_[goal] = true;
  }
}

std::vector<GraphMove> GraphSpace::moves_in_order() const {
  std::vector<GraphMove> moves;
  for (std::size_t index = 0; listed_ && index < graph_->edges.size(); ++index) {
    const auto add_if_cheapest = [&](Node from, Node to) {
      if (const worlds::GraphArc* arc = graph_->arc(from, to); arc->edge == index) {
        moves.push_back({from, to, arc->cost});
      }
    };
    const worlds::GraphEdge& edge = graph_->edges[index];
    add_if_cheapest(edge.from, edge.to);
    if (edge.both_ways && edge.from != edge.to) {
      add_if_cheapest(edge.to, edge.from);
    }
  }
  for (Node node = 0; node < size(); ++node) {
    if (neighbours(node).empty()) {
      moves.push_back({node});
    } else if (!listed_) {
      for (const worlds::GraphArc& arc : neighbours(node)) {
        moves.push_back({node, arc.node, arc.cost});
      }
    }
  }
  return moves;
}

}  // namespace pathreel::search
