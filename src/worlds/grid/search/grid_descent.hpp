#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "search/core/node_array.hpp"
#include "worlds/grid/search/grid_space.hpp"

namespace pathreel::search {

/// A grid for iterative deepening. An iteration skips a cell that it has already reached at no
/// greater cost; otherwise it would try every one of the countless ways to each cell.
class GridDescent {
 public:
  struct Visit {
    Node node = no_node;
    unsigned untried = 0;  ///< A bit for each move still to be made from here.
    Cost g = 0;
    Cost h = 0;
  };

  /// Unless `informed`, each move costs 1.
  GridDescent(const GridSpace& space, bool informed)
      : space_(&space), informed_(informed), cells_(space.size()) {}

  /// Begins an iteration.
  Visit start() {
    ++iteration_;
    reached_ = 0;
    entered_ = 0;
    return *reach(space_->start(), 0);
  }

  [[nodiscard]] static bool has_untried(const Visit& visit) { return visit.untried != 0; }
  std::optional<Visit> try_next(Visit& parent) {
    const int move = std::countr_zero(parent.untried);
    parent.untried &= parent.untried - 1;
    const Node next = space_->after(parent.node, move);
    return reach(next, parent.g + (informed_ ? space_->cost(next, move) : unit_cost));
  }
  void take_back(const Visit& /*child*/, const Visit& /*parent*/) {}
  void enter(const Visit& visit) {
    entered_ += cells_[visit.node].entered ? 0 : 1;
    cells_[visit.node].entered = true;
  }

  [[nodiscard]] bool is_goal(const Visit& visit) const { return space_->is_goal(visit.node); }
  [[nodiscard]] static Node in_route(const Visit& visit) { return visit.node; }
  /// Whether this iteration entered every cell that it reached, so that no bound can reach more.
  [[nodiscard]] bool exhausted() const { return entered_ == reached_; }
  [[nodiscard]] std::int64_t remembered() const { return reached_; }

 private:
  struct Cell {
    Cost g;
    std::uint32_t iteration;
    bool entered;
  };

  std::optional<Visit> reach(Node node, Cost g) {
    Cell& cell = cells_[node];
    if (cell.iteration != iteration_) {
      cell = {g, iteration_, false};
      ++reached_;
    } else if (cell.g <= g) {
      return std::nullopt;
    }
    cell.g = g;
    return Visit{node, space_->moves(node), g, informed_ ? space_->estimate(node) : 0};
  }

  const GridSpace* space_;
  bool informed_;
  NodeArray<Cell> cells_;
  std::uint32_t iteration_ = 0;
  std::int64_t reached_ = 0;
  std::int64_t entered_ = 0;
};

inline GridDescent descend(const GridSpace& space, bool informed) { return {space, informed}; }

}  // namespace pathreel::search
