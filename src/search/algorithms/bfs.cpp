#include <array>
#include <queue>

#include "search/algorithms/blind_search.hpp"
#include "search/core/search_tree.hpp"
#include "search/option_specs.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {
namespace {

// `mark: pop` needs no code: a node that waits in the queue keeps its place and its parent.
template <class Space, class Listener>
Route breadth_first(Space& space, Listener listener, const Settings& settings) {
  SearchTree tree(space.size());
  std::queue<Node> frontier;
  const auto push = [&](const Arrival& arrival) {
    tree.reach(arrival);
    frontier.push(arrival.node);
    listener.push(arrival);
    return settings.test_on_push && space.is_goal(arrival.node);
  };

  if (push({space.start()})) {
    return {space.start()};
  }
  while (!frontier.empty()) {
    const Node node = frontier.front();
    frontier.pop();
    listener.expand(tree.arrival(node));
    if (space.is_goal(node)) {
      return tree.route_to(node);
    }
    for (const auto& next : space.neighbours(node)) {
      if (!tree.reached(next.node) && push({next.node, node, tree.g(node) + unit_cost})) {
        return tree.route_to(next.node);
      }
    }
  }
  return {};
}

void describe_bfs(const Settings& settings, trace::Method& method, Pseudocode& code) {
  method.rule = "queue";
  method.frontier = trace::FrontierKind::queue;
  method.order = {trace::SortKey::first_in};
  method.counts_moves = true;
  write_blind_search(/*stack=*/false, settings, code);
}

constexpr std::array bfs_options{option::goal_test, option::mark,   option::prune,
                                 option::order,     option::budget, option::record};

}  // namespace

extern const Algorithm bfs{
    .name = "bfs",
    .label = "BFS",
    .summary = "Breadth-first search: the fewest moves, whatever they cost",
    .options = bfs_options,
    .describe = describe_bfs,
    .search =
        [](SearchRequest& request) {
          return request.with_pruned_space([&](auto& space, auto listener) {
            return breadth_first(space, listener, request.settings);
          });
        },
    .shortest = true,
    .ignores_costs = true,
};

}  // namespace pathreel::search
