#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "search/core/move_rules.hpp"

namespace pathreel::marking {

/// A way in which a program gets its world wrong.
enum class Misreading : std::uint8_t {
  swapped_heuristic,
  swapped_map,
  cost_of_leaving,
  unit_costs,
};

/// The world as a program with one such mistake sees it. The true rules must outlive these.
class MistakenRules final : public search::MoveRules {
 public:
  MistakenRules(MoveRules& truth, Misreading misreading)
      : MoveRules(truth.settings()), truth_(&truth), misreading_(misreading) {}

  std::vector<search::Edge> neighbours(trace::Node node) override {
    if (misreading_ == Misreading::swapped_map) {
      return mirrored_neighbours(node);
    }
    std::vector<search::Edge> edges = truth_->neighbours(node);
    for (search::Edge& edge : edges) {
      if (misreading_ == Misreading::cost_of_leaving) {
        edge.cost = truth_->move_cost(edge.node, node).value_or(edge.cost);
      } else if (misreading_ == Misreading::unit_costs) {
        edge.cost = trace::unit_cost;
      }
    }
    return edges;
  }
  [[nodiscard]] trace::Cost estimate(trace::Node node) const override {
    return misreading_ == Misreading::swapped_heuristic ? truth_->mirrored_estimate(node)
                                                        : truth_->estimate(node);
  }

  [[nodiscard]] trace::Node start() const override { return truth_->start(); }
  [[nodiscard]] bool is_goal(trace::Node node) const override { return truth_->is_goal(node); }
  [[nodiscard]] bool needs_search() const override { return truth_->needs_search(); }
  [[nodiscard]] bool skips_revisits() const override { return truth_->skips_revisits(); }
  trace::Event renumbered(trace::Event event) override { return truth_->renumbered(event); }
  search::Route route(const trace::Result& result) override { return truth_->route(result); }
  [[nodiscard]] double true_cost(const search::Route& route) const override {
    return truth_->true_cost(route);
  }
  [[nodiscard]] std::string text(trace::Node node) const override { return truth_->text(node); }
  [[nodiscard]] std::string why_no_move(trace::Node from, trace::Node to) const override {
    return truth_->why_no_move(from, to);
  }

 private:
  std::vector<search::Edge> mirrored_neighbours(trace::Node node) {
    const trace::Node image = truth_->mirrored(node);
    std::vector<search::Edge> edges;
    if (image != trace::no_node) {
      edges = truth_->neighbours(image);
    }
    for (search::Edge& edge : edges) {
      edge.node = truth_->mirrored(edge.node);
    }
    std::erase_if(edges, [](const search::Edge& edge) { return edge.node == trace::no_node; });
    return edges;
  }

  MoveRules* truth_;
  Misreading misreading_;
};

}  // namespace pathreel::marking
