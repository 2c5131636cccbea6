#include <vector>

#include "search/algorithms/blind_search.hpp"
#include "search/core/search_tree.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {
namespace {

template <class Space, class Listener>
Route depth_first(Space& space, Listener listener, const Settings& settings) {
  SearchTree tree(space.size());
  std::vector<Node> frontier;
  const auto marked = [&](Node node) {
    return settings.mark_on_pop ? tree.expanded(node) : tree.reached(node);
  };
  const auto push = [&](const Arrival& arrival) {
    tree.reached(arrival.node) ? listener.improve(arrival) : listener.push(arrival);
    tree.reach(arrival);
    frontier.push_back(arrival.node);
    return settings.test_on_push && space.is_goal(arrival.node);
  };

  if (push({space.start()})) {
    return {space.start()};
  }
  while (!frontier.empty()) {
    const Node node = frontier.back();
    frontier.pop_back();
    if (tree.expanded(node)) {
      continue;  // With `mark: pop`, a later copy came out first.
    }
    tree.close(node);
    listener.expand(tree.arrival(node));
    if (space.is_goal(node)) {
      return tree.route_to(node);
    }
    for (const Edge& next : space.neighbours(node)) {
      if (!marked(next.node) && push({next.node, node, tree.g(node) + unit_cost})) {
        return tree.route_to(next.node);
      }
    }
  }
  return {};
}

void describe_dfs(const Settings& settings, trace::Method& method, Pseudocode& code) {
  method.rule = "stack";
  method.frontier = trace::FrontierKind::stack;
  method.order = {trace::SortKey::last_in};
  method.counts_moves = true;
  write_blind_search("stack", "newest", settings, code);
}

}  // namespace

extern const Algorithm dfs{
    .name = "dfs",
    .label = "DFS",
    .summary = "Depth-first search: follows the newest lead, to some path",
    .options = blind_search_options,
    .describe = describe_dfs,
    .search =
        [](SearchRequest& request) {
          return request.with_space([&](auto& space, auto listener) {
            return depth_first(space, listener, request.settings);
          });
        },
};

}  // namespace pathreel::search
