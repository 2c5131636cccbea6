#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <span>
#include <string_view>
#include <vector>

#include "search/core/nodes.hpp"
#include "search/core/settings.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/wall_map.hpp"

namespace pathreel::search {

/// A grid as one search sees it: its ends, moves in their order, costs after greed, heuristic.
class GridSpace {
 public:
  /// The grid and the walls must outlive it. It starts with the grid's start and all its goals.
  GridSpace(const worlds::Grid& grid, const WallMap& walls, const Settings& settings);

  /// A search ends at any of the goals.
  void set_ends(Node start, std::span<const Node> goals);

  [[nodiscard]] const worlds::Grid& grid() const { return *grid_; }
  [[nodiscard]] const WallMap& walls() const { return *walls_; }
  [[nodiscard]] std::size_t size() const { return grid_->cells.size(); }
  [[nodiscard]] Node start() const { return start_; }
  [[nodiscard]] const std::vector<Node>& goals() const { return goals_; }
  [[nodiscard]] bool is_goal(Node node) const {
    return node == goal_ || (several_goals_ && std::ranges::binary_search(sorted_goals_, node));
  }

  /// Backward, they are the cells from which `node` can be entered.
  [[nodiscard]] FewEdges<8> neighbours(Node node, Side side = Side::forward) const {
    FewEdges<8> edges;
    if (side == Side::backward && !walls_->open(grid_->point(node))) {
      return edges;
    }
    for (unsigned left = moves(node); left != 0; left &= left - 1) {
      const int move = std::countr_zero(left);
      const Node next = after(node, move);
      edges.add(next, cost(side == Side::forward ? next : node, move));
    }
    return edges;
  }

  /// The heuristic, towards the nearest goal; backward, towards the start.
  [[nodiscard]] Cost estimate(Node node, Side side = Side::forward) const {
    if (several_goals_ && side == Side::forward) {
      return estimate_to_nearest(node);
    }
    return estimate(grid_->point(node), targets_[index_of(side)]);
  }
  [[nodiscard]] Cost estimate(Point from, Point to) const {
    const int across = std::abs(from.x - to.x);
    const int down = std::abs(from.y - to.y);
    if (euclidean_) {
      return straight_line(across, down);
    }
    return std::min(across, down) * per_diagonal_ + std::abs(across - down) * per_straight_;
  }

  /// Bit n is set if the nth move of the neighbour order is allowed from `node`.
  [[nodiscard]] unsigned moves(Node node) const {
    const unsigned allowed = walls_->moves(grid_->point(node));
    return reordered_.empty() ? allowed : reordered_[allowed];
  }
  [[nodiscard]] Point step(int move) const { return steps_[move]; }
  [[nodiscard]] Node after(Node node, int move) const { return node + offsets_[move]; }
  [[nodiscard]] Cost cost(Node entered, int move) const {
    return costs_[2 * grid_->cells[entered] + slanted_[move]];
  }

 private:
  void price_moves(const Settings& settings);
  void scale_heuristic(std::string_view heuristic, Cost scale);
  [[nodiscard]] Cost estimate_to_nearest(Node node) const;
  [[nodiscard]] Cost straight_line(int across, int down) const;

  const worlds::Grid* grid_;
  const WallMap* walls_;
  Node start_ = 0;
  Node goal_ = no_node;  ///< The first, if there is any.
  bool several_goals_ = false;
  std::vector<Node> goals_;
  std::vector<Node> sorted_goals_;
  std::array<Point, 2> targets_;

  std::array<Point, 8> steps_;
  std::array<Node, 8> offsets_{};
  std::array<int, 8> slanted_{};
  std::vector<std::uint8_t> reordered_;  ///< From the bits of WallMap; empty for the default order.
  std::vector<Cost> costs_;              ///< For each terrain: straight, then diagonal.

  Cost per_straight_ = 0;
  Cost per_diagonal_ = 0;
  bool euclidean_ = false;
};

/// The true cost of entering a cell while it is open: a wall that was cleared costs 1.
inline Cost entry_cost(const worlds::Terrain& terrain) {
  return terrain.cost > 0 ? terrain.cost : unit_cost;
}

/// The true cost of a route that lists every cell.
double route_cost(const worlds::Grid& grid, Route route);

/// What a distance is multiplied by so that it never overestimates: the least that a cell costs
/// the search, if that is below 1.
Cost heuristic_scale(const worlds::Grid& grid, const Settings& settings);

/// For each terrain, whether any cell has it.
std::array<bool, 256> terrains_in_use(const worlds::Grid& grid);

}  // namespace pathreel::search
