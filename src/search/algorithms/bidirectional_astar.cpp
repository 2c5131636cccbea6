#include <algorithm>

#include "search/algorithms/best_first.hpp"
#include "search/algorithms/meeting.hpp"

namespace pathreel::search {
namespace {

template <class Space, class Listener>
Route astar_from_both_ends(Space& space, Listener listener, const Settings& settings) {
  PriorityFrontier forward(space.size(), trace::SortKey::f, settings);
  PriorityFrontier backward(space.size(), trace::SortKey::f, settings);
  const auto frontier = [&](Side side) -> PriorityFrontier& {
    return side == Side::forward ? forward : backward;
  };
  Meeting best;
  const auto add = [&](Node node, Node parent, Cost g, Side side) {
    const Arrival arrival{node, parent, g, space.estimate(node, side), side};
    frontier(side).add(arrival, listener);
    best.consider(arrival, frontier(opposite(side)).tree(), listener);
  };
  // The first meeting need not be the best. A cheaper path would leave a node with a lower f
  // waiting on each side.
  const auto may_improve = [&] {
    return !forward.empty() && !backward.empty() &&
           best.cost() > std::max(forward.lowest(), backward.lowest());
  };

  add(space.start(), no_node, 0, Side::forward);
  for (const Node goal : space.goals()) {
    add(goal, no_node, 0, Side::backward);
  }
  for (Side side = Side::forward; may_improve(); side = opposite(side)) {
    const SearchTree& tree = frontier(side).tree();
    const Node node = frontier(side).take();
    listener.expand({node, tree.parent(node), tree.g(node), space.estimate(node, side), side});
    for (const auto& next : space.neighbours(node, side)) {
      const Cost g = tree.g(node) + next.cost;
      if (frontier(side).wants(next.node, g)) {
        add(next.node, node, g, side);
      }
    }
  }
  return best.route(forward.tree(), backward.tree());
}

void describe_bidirectional_astar(const Settings& settings, trace::Method& method,
                                  Pseudocode& code) {
  describe_priority(trace::SortKey::f, settings, method);
  method.two_sided = true;
  code.add_start("frontiers = {start} and {goal}");
  code.add("while best > each side's lowest f:");
  code.add("  switch sides");
  code.add("  node = take " + method.rule, {EventKind::expand});
  code.add("  for each neighbour next:");
  write_relaxation(settings, code);
  code.add("    if the sides meet: update best", {EventKind::meet});
  code.add("return the path through best");
}

}  // namespace

extern const Algorithm bidirectional_astar{
    .name = "bidirectional-astar",
    .label = "Bidirectional A*",
    .summary = "A* from both ends in turn: the cheapest path",
    .options = astar_variant_options,
    .describe = describe_bidirectional_astar,
    .search =
        [](SearchRequest& request) {
          return request.with_space([&](auto& space, auto listener) {
            return astar_from_both_ends(space, listener, request.settings);
          });
        },
    .shortest = true,
    .needs_goal = true,
};

}  // namespace pathreel::search
