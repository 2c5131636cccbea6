#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "search/core/nodes.hpp"
#include "worlds/goal_order.hpp"

namespace pathreel::search {

/// The true cost from `source` to each of `targets`, or `infinite_cost`. It may stop once it has
/// found the nearest `enough` of them.
using CostsFrom = std::function<std::vector<Cost>(Node source, std::span<const Node> targets,
                                                  std::size_t enough)>;

/// The goals in the order that every entry visits them. Under `nearest` and `best`, those that
/// are out of reach come last.
std::vector<Node> visiting_order(Node start, std::vector<Node> goals, worlds::GoalOrder order,
                                 const CostsFrom& costs_from);

/// Whether each of several goals is to be visited, by a search of its own.
inline bool is_tour(std::span<const Node> goals, worlds::GoalOrder order) {
  return goals.size() > 1 && order != worlds::GoalOrder::any;
}

}  // namespace pathreel::search
