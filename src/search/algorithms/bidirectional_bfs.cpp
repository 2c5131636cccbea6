#include <queue>

#include "search/algorithms/meeting.hpp"
#include "search/option_specs.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {
namespace {

/// One side of the search.
struct Wave {
  SearchTree tree;
  std::queue<Node> frontier{};

  [[nodiscard]] Cost depth() const { return tree.g(frontier.front()); }
};

template <class Space, class Listener>
Route breadth_first_from_both_ends(Space& space, Listener listener) {
  Wave forward{SearchTree(space.size())};
  Wave backward{SearchTree(space.size())};
  const auto wave = [&](Side side) -> Wave& { return side == Side::forward ? forward : backward; };
  Meeting best;
  const auto push = [&](const Arrival& arrival) {
    wave(arrival.side).tree.reach(arrival);
    wave(arrival.side).frontier.push(arrival.node);
    listener.push(arrival);
    best.consider(arrival, wave(opposite(arrival.side)).tree, listener);
  };
  // Each side has reached every node as deep as its front, so a path on which they have not yet
  // met is longer than the two depths together.
  const auto may_improve = [&] {
    return !forward.frontier.empty() && !backward.frontier.empty() &&
           best.cost() > forward.depth() + backward.depth() + unit_cost;
  };

  push({.node = space.start(), .side = Side::forward});
  for (const Node goal : space.goals()) {
    push({.node = goal, .side = Side::backward});
  }
  for (Side side = Side::forward; may_improve(); side = opposite(side)) {
    const SearchTree& tree = wave(side).tree;
    const Node node = wave(side).frontier.front();
    wave(side).frontier.pop();
    listener.expand(tree.arrival(node, side));
    for (const auto& next : space.neighbours(node, side)) {
      if (!tree.reached(next.node)) {
        push({next.node, node, tree.g(node) + unit_cost, unknown_cost, side});
      }
    }
  }
  return best.route(forward.tree, backward.tree);
}

void describe_bidirectional_bfs(const Settings& /*settings*/, trace::Method& method,
                                Pseudocode& code) {
  method.rule = "two queues";
  method.frontier = trace::FrontierKind::queue;
  method.order = {trace::SortKey::first_in};
  method.counts_moves = true;
  method.two_sided = true;
  code.add_start("queues = [start] and [goal]");
  code.add("while best > both depths + 1:");
  code.add("  switch sides");
  code.add("  node = take the oldest", {EventKind::expand});
  code.add("  for each unmarked neighbour:");
  code.add("    mark it; add it to the queue", {EventKind::push});
  code.add("    if the sides meet: update best", {EventKind::meet});
  code.add("return the path through best");
}

constexpr std::array bidirectional_bfs_options{option::order, option::budget, option::record};

}  // namespace

extern const Algorithm bidirectional_bfs{
    .name = "bidirectional-bfs",
    .label = "Bidirectional BFS",
    .summary = "Breadth-first search from both ends in turn: the fewest moves",
    .options = bidirectional_bfs_options,
    .describe = describe_bidirectional_bfs,
    .search =
        [](SearchRequest& request) {
          return request.with_space([](auto& space, auto listener) {
            return breadth_first_from_both_ends(space, listener);
          });
        },
    .shortest = true,
    .ignores_costs = true,
    .needs_goal = true,
};

}  // namespace pathreel::search
