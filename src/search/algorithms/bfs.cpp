#include <queue>

#include "search/algorithms/blind_search.hpp"
#include "search/core/search_tree.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {
namespace {

// `mark: pop` needs no code. It would queue a node once for each neighbour, but the first copy
// comes out first and the rest are skipped, so every step and parent is the same.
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
    for (const Edge& next : space.neighbours(node)) {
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
  write_blind_search("queue", "oldest", settings, code);
}

}  // namespace

extern const Algorithm bfs{
    .name = "bfs",
    .label = "BFS",
    .summary = "Breadth-first search: the fewest moves, whatever they cost",
    .options = blind_search_options,
    .describe = describe_bfs,
    .search =
        [](SearchRequest& request) {
          return request.with_space([&](auto& space, auto listener) {
            return breadth_first(space, listener, request.settings);
          });
        },
    .shortest = true,
};

}  // namespace pathreel::search
