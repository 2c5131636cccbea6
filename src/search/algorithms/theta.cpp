#include <cmath>

#include "search/algorithms/best_first.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/line.hpp"

namespace pathreel::search {
namespace {

/// Lengths are rounded, so two that are equal may differ by a little. That is no improvement.
constexpr Cost length_rounding = 1000;

/// Whether the line between two centres touches no wall, not even at a corner.
bool in_sight(const WallMap& walls, Point from, Point to) {
  return worlds::follow_line(from, to, [&](Point previous, Point cell) {
    return walls.open({previous.x, cell.y}) && walls.open({cell.x, previous.y}) && walls.open(cell);
  });
}

Cost segment_cost(const worlds::Grid& grid, Node from, Node to) {
  const double across = grid.point(to).x - grid.point(from).x;
  const double down = grid.point(to).y - grid.point(from).y;
  const auto per_cell = static_cast<double>(grid.terrain(to).cost);
  return static_cast<Cost>(std::sqrt(across * across + down * down) * per_cell);
}

/// Leaves out each node at which the route goes straight on.
Route corners_of(const worlds::Grid& grid, const Route& route) {
  Route corners;
  for (const Node node : route) {
    if (corners.size() >= 2) {
      const Point a = grid.point(corners[corners.size() - 2]);
      const Point b = grid.point(corners.back());
      const Point c = grid.point(node);
      if ((b.x - a.x) * (c.y - b.y) == (b.y - a.y) * (c.x - b.x)) {
        corners.pop_back();
      }
    }
    corners.push_back(node);
  }
  return corners;
}

template <class Listener>
Route theta_star(const GridSpace& space, Listener listener, const Settings& settings) {
  const worlds::Grid& grid = space.grid();
  PriorityFrontier frontier(space.size(), trace::SortKey::f, settings);
  const SearchTree& tree = frontier.tree();
  const auto sees = [&](Node from, Node to) {
    const bool clear = in_sight(space.walls(), grid.point(from), grid.point(to));
    listener.look(from, to, clear);
    return clear;
  };

  frontier.add({space.start(), no_node, 0, space.estimate(space.start())}, listener);
  while (!frontier.empty()) {
    const Node node = frontier.take();
    const Node parent = tree.parent(node);
    listener.expand({node, parent, tree.g(node), space.estimate(node)});
    if (space.is_goal(node)) {
      return corners_of(grid, tree.route_to(node));
    }
    for (const Edge& next : space.neighbours(node)) {
      if (tree.expanded(next.node)) {
        continue;
      }
      const Node via = parent != no_node && sees(parent, next.node) ? parent : node;
      const Cost g = tree.g(via) + segment_cost(grid, via, next.node);
      if (frontier.wants(next.node, g + length_rounding)) {
        frontier.add({next.node, via, g, space.estimate(next.node)}, listener);
      }
    }
  }
  return {};
}

void describe_theta(const Settings& settings, trace::Method& method, Pseudocode& code) {
  describe_priority(trace::SortKey::f, settings, method);
  method.rule = "any angle";
  write_best_first_head(trace::SortKey::f, settings, code);
  code.add("  for each neighbour next:");
  code.add("    if parent sees next: via parent", {EventKind::sight});
  code.add("    else: via node", {EventKind::blocked});
  write_relaxation(settings, code);
}

}  // namespace

extern const Algorithm theta{
    .name = "theta",
    .label = "Theta*",
    .summary = "A* that joins cells in sight of each other: a short path at any angle",
    .options = astar_variant_options,
    .describe = describe_theta,
    .search =
        [](SearchRequest& request) {
          return request.with_listener([&](auto listener) {
            return theta_star(request.space_as<GridSpace>(), listener, request.settings);
          });
        },
    .only_for = "grid",
    .equal_costs = true,
    .any_angle = true,
    .needs_goal = true,
};

}  // namespace pathreel::search
