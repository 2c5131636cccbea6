#include "worlds/grid/search/cheapest_ways.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/interrupt.hpp"
#include "search/core/heap.hpp"
#include "search/core/search_tree.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/grid_space.hpp"

namespace pathreel::search {
namespace {

std::vector<Node> nearest_first(const worlds::Grid& grid, const WallMap& walls) {
  std::vector<Node> goals = grid.goals;
  Node here = grid.start;
  for (auto next = goals.begin(); next + 1 != goals.end(); here = *next++) {
    const std::vector<Way> ways = cheapest_ways(grid, walls, here, {next, goals.end()}, 1);
    const auto nearest = std::min_element(
        ways.begin(), ways.end(), [](const Way& a, const Way& b) { return a.cost < b.cost; });
    const auto chosen = next + (nearest - ways.begin());
    std::rotate(next, chosen, chosen + 1);
    if (nearest->cells.empty()) {
      break;
    }
  }
  return goals;
}

/// Row `from` has the cost to each goal. The last row is the start's.
using CostTable = std::vector<std::vector<Cost>>;

/// Held and Karp's table, over the sets of goals still to visit. Ties go to the goal given first.
std::vector<std::size_t> cheapest_round(const CostTable& costs) {
  const std::size_t count = costs.size() - 1;
  const std::size_t all = (std::size_t{1} << count) - 1;
  std::vector<Cost> to_finish((all + 1) * (count + 1));
  const auto best_next = [&](std::size_t from, std::size_t left) {
    std::pair<Cost, std::size_t> best{infinite_cost, 0};
    for (std::size_t next = 0; next < count; ++next) {
      if (const std::size_t bit = std::size_t{1} << next; (left & bit) != 0) {
        const Cost rest = to_finish[(left ^ bit) * (count + 1) + next];
        best = std::min(best, {costs[from][next] + rest, next});
      }
    }
    return best;
  };
  for (std::size_t left = 1; left <= all; ++left) {
    for (std::size_t from = 0; from <= count; ++from) {
      to_finish[left * (count + 1) + from] = best_next(from, left).first;
    }
  }
  std::vector<std::size_t> round;
  for (std::size_t from = count, left = all; left != 0; left ^= std::size_t{1} << from) {
    from = best_next(from, left).second;
    round.push_back(from);
  }
  return round;
}

std::vector<Node> best_order(const worlds::Grid& grid, const WallMap& walls) {
  if (grid.goals.size() > worlds::max_best_order_goals) {
    throw std::logic_error("a grid was built with too many goals for the best order");
  }
  const auto costs_from = [&](Node source, const std::vector<Node>& goals) {
    std::vector<Cost> row;
    for (const Way& way : cheapest_ways(grid, walls, source, goals, goals.size())) {
      row.push_back(way.cost);
    }
    return row;
  };
  std::vector<Node> in_reach;
  std::vector<Node> cut_off;
  std::vector<Cost> from_start = costs_from(grid.start, grid.goals);
  for (std::size_t index = 0; index < grid.goals.size(); ++index) {
    (from_start[index] == infinite_cost ? cut_off : in_reach).push_back(grid.goals[index]);
  }
  std::erase(from_start, infinite_cost);
  CostTable costs;
  for (const Node goal : in_reach) {
    costs.push_back(costs_from(goal, in_reach));
  }
  costs.push_back(from_start);
  std::vector<Node> order;
  for (const std::size_t index : cheapest_round(costs)) {
    order.push_back(in_reach[index]);
  }
  order.insert(order.end(), cut_off.begin(), cut_off.end());
  return order;
}

}  // namespace

std::vector<Way> cheapest_ways(const worlds::Grid& grid, const WallMap& walls, Node source,
                               std::span<const Node> targets, std::size_t enough) {
  const GridSpace space(grid, walls, Settings{});
  std::vector<bool> is_target(space.size());
  for (const Node target : targets) {
    is_target[target] = true;
  }
  std::vector<Way> ways(targets.size());
  SearchTree tree(space.size());
  Heap heap;
  heap.push({0, 0, tree.reach({source}), source});
  for (std::size_t found = 0; found < enough && !heap.empty();) {
    const Heap::Item item = heap.top();
    heap.pop();
    if (item.rank % 4096 == 0) {
      check_interrupt();
    }
    if (!tree.waits(item.node, item.rank)) {
      continue;
    }
    for (std::size_t index = 0; is_target[item.node] && index < targets.size(); ++index) {
      if (targets[index] == item.node) {
        ways[index] = {item.first, tree.route_to(item.node)};
        ++found;
      }
    }
    for (const Edge& edge : space.neighbours(item.node)) {
      const Cost g = item.first + edge.cost;
      if (!tree.reached(edge.node) || g < tree.g(edge.node)) {
        heap.push({g, 0, tree.reach({edge.node, item.node, g}), edge.node});
      }
    }
  }
  return ways;
}

std::vector<Node> visiting_order(const worlds::Grid& grid, const WallMap& walls) {
  if (grid.goals.size() == 1 || grid.goal_order == worlds::GoalOrder::given) {
    return grid.goals;
  }
  return grid.goal_order == worlds::GoalOrder::nearest ? nearest_first(grid, walls)
                                                       : best_order(grid, walls);
}

}  // namespace pathreel::search
