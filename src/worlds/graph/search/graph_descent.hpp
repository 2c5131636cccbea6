#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/core/run_counters.hpp"
#include "worlds/graph/search/graph_space.hpp"

namespace pathreel::search {

/// A graph for iterative deepening, which remembers nothing but its path.
class GraphDescent {
 public:
  struct Visit {
    Node node = no_node;
    std::span<const worlds::GraphArc> untried;
    Cost g = 0;
    Cost h = 0;
  };

  /// Unless `informed`, each move costs 1.
  GraphDescent(const GraphSpace& space, bool informed)
      : space_(&space), informed_(informed), on_path_(space.size()) {}

  /// Begins an iteration.
  [[nodiscard]] Visit start() const { return reach(space_->start(), 0); }

  [[nodiscard]] static bool has_untried(const Visit& visit) { return !visit.untried.empty(); }
  std::optional<Visit> try_next(Visit& parent) const {
    const worlds::GraphArc& arc = parent.untried.front();
    parent.untried = parent.untried.subspan(1);
    if (space_->prune() == Prune::cycles && on_path_[arc.node]) {
      return std::nullopt;
    }
    return reach(arc.node, parent.g + (informed_ ? arc.cost : unit_cost));
  }
  void take_back(const Visit& child, const Visit& /*parent*/) { on_path_[child.node] = false; }
  void enter(const Visit& visit) { on_path_[visit.node] = true; }

  [[nodiscard]] bool is_goal(const Visit& visit) const { return space_->is_goal(visit.node); }
  [[nodiscard]] static Node in_route(const Visit& visit) { return visit.node; }
  [[nodiscard]] static bool exhausted() { return false; }
  [[nodiscard]] static std::int64_t remembered() { return 0; }

 private:
  [[nodiscard]] Visit reach(Node node, Cost g) const {
    const Cost h = informed_ ? space_->estimate(node) : 0;
    if (g + h > max_path_cost) {
      throw OutOfBudget{};
    }
    return {node, space_->neighbours(node), g, h};
  }

  const GraphSpace* space_;
  bool informed_;
  std::vector<bool> on_path_;
};

inline GraphDescent descend(const GraphSpace& space, bool informed) { return {space, informed}; }

}  // namespace pathreel::search
