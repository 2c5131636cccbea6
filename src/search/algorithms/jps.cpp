#include <algorithm>
#include <bit>

#include "base/interrupt.hpp"
#include "search/algorithms/best_first.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::search {
namespace {

Point plus(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
Point minus(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
bool is_diagonal(Point step) { return step.x != 0 && step.y != 0; }
Point heading(Point from, Point to) {
  return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

/// The pruning rules of Harabor and Grastien, and the scans that follow them.
template <class Listener>
class Jumper {
 public:
  Jumper(const GridSpace& space, Listener listener)
      : grid_(space.grid()),
        walls_(space.walls()),
        space_(space),
        cuts_corners_(grid_.diagonal != worlds::Diagonal::no_cut),
        listener_(listener) {}

  /// Whether a path that came to `cell` along `came` has reason to go on along `step`: no path
  /// that avoids `cell` is as good.
  [[nodiscard]] bool worth_scanning(Point cell, Point came, Point step) const {
    const bool natural = (step.x == came.x || step.x == 0) && (step.y == came.y || step.y == 0);
    if (natural || came == Point{}) {
      return true;
    }
    if (is_diagonal(came)) {
      const Point behind{(step.x - came.x) / 2, (step.y - came.y) / 2};
      return cuts_corners_ && is_diagonal(step) && !is_diagonal(behind) && !open(cell, behind);
    }
    const Point side = came.x != 0 ? Point{0, step.y} : Point{step.x, 0};
    const bool onward = step == plus(came, side) || (step == side && !cuts_corners_);
    return onward && forces_turn(cell, came, side);
  }

  /// How many moves along `step` lead to the next jump point; 0 if a wall comes first.
  int jump(Point from, Point step) {
    Point cell = from;
    int moves = 0;
    bool arrived = false;
    while (!arrived && can_move(cell, step)) {
      cell = plus(cell, step);
      ++moves;
      arrived = space_.is_goal(grid_.node(cell)) ||
                (is_diagonal(step) ? ends_diagonal(cell, step) : ends_straight(cell, step));
    }
    if (moves > 0) {
      listener_.scan(grid_.node(from), grid_.node(cell));
    }
    return arrived ? moves : 0;
  }

 private:
  [[nodiscard]] bool open(Point cell, Point offset) const {
    return walls_.open(plus(cell, offset));
  }

  [[nodiscard]] bool can_move(Point cell, Point step) const {
    if (!is_diagonal(step)) {
      return open(cell, step);
    }
    const int corner = straight_directions + (step.y > 0 ? 2 : 0) + (step.x > 0 ? 1 : 0);
    return (walls_.moves(cell) >> corner & 1U) != 0;
  }

  /// Whether a wall on one side of a straight scan ends here, so that a path may turn round it.
  [[nodiscard]] bool forces_turn(Point cell, Point step, Point side) const {
    return cuts_corners_ ? !open(cell, side) && open(cell, plus(side, step))
                         : open(cell, side) && !open(cell, minus(side, step));
  }

  [[nodiscard]] bool ends_straight(Point cell, Point step) const {
    return forces_turn(cell, step, {step.y, step.x}) || forces_turn(cell, step, {-step.y, -step.x});
  }

  bool ends_diagonal(Point cell, Point step) {
    check_interrupt();
    const Point across{step.x, 0};
    const Point down{0, step.y};
    const bool forced = cuts_corners_ && (forces_turn(cell, across, {0, -step.y}) ||
                                          forces_turn(cell, down, {-step.x, 0}));
    return forced || jump(cell, across) > 0 || jump(cell, down) > 0;
  }

  const worlds::Grid& grid_;
  const WallMap& walls_;
  const GridSpace& space_;
  bool cuts_corners_;
  Listener listener_;
};

Route with_every_cell(const worlds::Grid& grid, const Route& jump_points) {
  Route route{jump_points.front()};
  for (const Node target : jump_points) {
    while (route.back() != target) {
      const Point cell = grid.point(route.back());
      route.push_back(grid.node(plus(cell, heading(cell, grid.point(target)))));
    }
  }
  return route;
}

template <class Listener>
Route jump_point_search(const GridSpace& space, Listener listener, const Settings& settings) {
  const worlds::Grid& grid = space.grid();
  Jumper jumper(space, listener);
  PriorityFrontier frontier(space.size(), trace::SortKey::f, settings);
  const SearchTree& tree = frontier.tree();

  frontier.add({space.start(), no_node, 0, space.estimate(space.start())}, listener);
  while (!frontier.empty()) {
    const Node node = frontier.take();
    listener.expand({node, tree.parent(node), tree.g(node), space.estimate(node)});
    if (space.is_goal(node)) {
      return with_every_cell(grid, tree.route_to(node));
    }
    const Point cell = grid.point(node);
    const Point came =
        node == space.start() ? Point{} : heading(grid.point(tree.parent(node)), cell);
    for (unsigned left = space.moves(node); left != 0; left &= left - 1) {
      const int move = std::countr_zero(left);
      const Point step = space.step(move);
      const int moves = jumper.worth_scanning(cell, came, step) ? jumper.jump(cell, step) : 0;
      const Node next = grid.node({cell.x + moves * step.x, cell.y + moves * step.y});
      const Cost g = tree.g(node) + moves * space.cost(next, move);
      if (moves > 0 && frontier.wants(next, g)) {
        frontier.add({next, node, g, space.estimate(next)}, listener);
      }
    }
  }
  return {};
}

void describe_jps(const Settings& settings, trace::Method& method, Pseudocode& code) {
  describe_priority(trace::SortKey::f, settings, method);
  method.rule = "jump points";
  write_best_first_head(trace::SortKey::f, settings, code);
  code.add("  for each way that is not pruned:");
  code.add("    next = scan to a jump point", {EventKind::scan});
  write_relaxation(settings, code);
}

}  // namespace

extern const Algorithm jps{
    .name = "jps",
    .label = "JPS",
    .summary = "Jump point search: A* that scans across open ground, for the cheapest path",
    .options = astar_variant_options,
    .describe = describe_jps,
    .search =
        [](SearchRequest& request) {
          return request.with_listener([&](auto listener) {
            return jump_point_search(request.space_as<GridSpace>(), listener, request.settings);
          });
        },
    .shortest = true,
    .only_for = "grid",
    .equal_costs = true,
    .needs_goal = true,
};

}  // namespace pathreel::search
