#include "worlds/grid/search/cheapest_ways.hpp"

#include "base/interrupt.hpp"
#include "search/core/heap.hpp"
#include "search/core/search_tree.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/grid_space.hpp"
#include "worlds/search/goal_rounds.hpp"

namespace pathreel::search {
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
  const auto costs_from = [&](Node source, std::span<const Node> targets, std::size_t enough) {
    std::vector<Cost> costs;
    for (const Way& way : cheapest_ways(grid, walls, source, targets, enough)) {
      costs.push_back(way.cost);
    }
    return costs;
  };
  return visiting_order(grid.start, grid.goals, grid.goal_order, costs_from);
}

}  // namespace pathreel::search
