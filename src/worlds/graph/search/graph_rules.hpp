#pragma once

#include <string>
#include <vector>

#include "language/phrase.hpp"
#include "search/core/move_rules.hpp"
#include "worlds/graph/search/graph_space.hpp"

namespace pathreel::search {

/// The rules for marking a run on a graph that one search answers.
class GraphRules : public MoveRules {
 public:
  GraphRules(const worlds::Graph& graph, const Settings& given)
      : MoveRules(given), graph_(&graph), space_(graph, settings()) {}

  [[nodiscard]] bool skips_revisits() const override { return false; }
  [[nodiscard]] Node start() const override { return space_.start(); }
  [[nodiscard]] bool is_goal(Node node) const override { return space_.is_goal(node); }
  std::vector<Edge> neighbours(Node node) override {
    std::vector<Edge> edges;
    for (const worlds::GraphArc& arc : space_.neighbours(node)) {
      edges.push_back({arc.node, arc.cost});
    }
    return edges;
  }
  [[nodiscard]] Cost estimate(Node node) const override { return space_.estimate(node); }
  [[nodiscard]] double true_cost(const Route& route) const override {
    trace::Result result{.path = route};
    graph_->price_path(result, /*any_angle=*/false);
    return result.cost;
  }
  [[nodiscard]] std::string text(Node node) const override { return graph_->names[node]; }

  [[nodiscard]] std::string why_no_move(Node from, Node to) const override {
    if (graph_->arc(to, from) != nullptr) {
      return phrase("mistake.move.one_way", {{"from", text(from)}, {"to", text(to)}});
    }
    return phrase("mistake.move.no_edge", {{"from", text(from)}, {"to", text(to)}});
  }
  [[nodiscard]] bool meets_goals(const Route& route) const override {
    return worlds::meets_goals(route, graph_->goals, graph_->goal_order);
  }

 private:
  const worlds::Graph* graph_;
  GraphSpace space_;
};

}  // namespace pathreel::search
