#include "worlds/search/goal_rounds.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace pathreel::search {
namespace {

std::vector<Node> nearest_first(Node here, std::vector<Node> goals, const CostsFrom& costs_from) {
  for (auto next = goals.begin(); next + 1 != goals.end(); here = *next++) {
    const std::vector<Cost> costs = costs_from(here, {next, goals.end()}, 1);
    const auto nearest = std::ranges::min_element(costs);
    const auto chosen = next + (nearest - costs.begin());
    std::rotate(next, chosen, chosen + 1);
    if (*nearest == infinite_cost) {
      break;
    }
  }
  return goals;
}

/// Along one-way edges, a goal may be out of reach from another.
Cost capped_sum(Cost a, Cost b) { return a > infinite_cost - b ? infinite_cost : a + b; }

/// Row `from` has the cost to each goal. The last row is the start's.
using CostTable = std::vector<std::vector<Cost>>;

/// Held and Karp's table, over the sets of goals still to visit. Ties go to the goal given first.
std::vector<std::size_t> cheapest_round(const CostTable& costs) {
  const std::size_t count = costs.size() - 1;
  const std::size_t all = (std::size_t{1} << count) - 1;
  std::vector<Cost> to_finish((all + 1) * (count + 1));
  const auto best_next = [&](std::size_t from, std::size_t left) {
    std::pair<Cost, std::size_t> best{infinite_cost, count};
    for (std::size_t next = 0; next < count; ++next) {
      if (const std::size_t bit = std::size_t{1} << next; (left & bit) != 0) {
        const Cost rest = to_finish[(left ^ bit) * (count + 1) + next];
        best = std::min(best, {capped_sum(costs[from][next], rest), next});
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

std::vector<Node> best_order(Node start, const std::vector<Node>& goals,
                             const CostsFrom& costs_from) {
  if (goals.size() > worlds::max_best_order_goals) {
    throw std::logic_error("a world was built with too many goals for the best order");
  }
  std::vector<Node> in_reach;
  std::vector<Node> cut_off;
  std::vector<Cost> from_start = costs_from(start, goals, goals.size());
  for (std::size_t index = 0; index < goals.size(); ++index) {
    (from_start[index] == infinite_cost ? cut_off : in_reach).push_back(goals[index]);
  }
  std::erase(from_start, infinite_cost);
  CostTable costs;
  for (const Node goal : in_reach) {
    costs.push_back(costs_from(goal, in_reach, in_reach.size()));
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

std::vector<Node> visiting_order(Node start, std::vector<Node> goals, worlds::GoalOrder order,
                                 const CostsFrom& costs_from) {
  if (!is_tour(goals, order) || order == worlds::GoalOrder::given) {
    return goals;
  }
  return order == worlds::GoalOrder::nearest ? nearest_first(start, std::move(goals), costs_from)
                                             : best_order(start, goals, costs_from);
}

}  // namespace pathreel::search
