#pragma once

#include "search/core/priority_frontier.hpp"
#include "search/option_specs.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {

/// The options of the searches that build on A*.
inline constexpr std::array astar_variant_options{option::heuristic, option::weight, option::greed,
                                                  option::ties,      option::order,  option::budget,
                                                  option::record};

/// Always expands the node with the lowest priority: Dijkstra by g, greedy by h, A* by f.
template <class Space, class Listener>
Route best_first(Space& space, Listener listener, trace::SortKey priority,
                 const Settings& settings) {
  PriorityFrontier frontier(space.size(), priority, settings);
  const SearchTree& tree = frontier.tree();
  const auto h = [&](Node node) {
    return priority == trace::SortKey::g ? unknown_cost : space.estimate(node);
  };

  frontier.add({space.start(), no_node, 0, h(space.start())}, listener);
  if (settings.test_on_push && space.is_goal(space.start())) {
    return {space.start()};
  }
  while (!frontier.empty()) {
    const Node node = frontier.take();
    listener.expand({node, tree.parent(node), tree.g(node), h(node)});
    if (space.is_goal(node)) {
      return tree.route_to(node);
    }
    for (const auto& next : space.neighbours(node)) {
      const Cost g = tree.g(node) + next.cost;
      if (frontier.wants(next.node, g)) {
        frontier.add({next.node, node, g, h(next.node)}, listener);
        if (settings.test_on_push && space.is_goal(next.node)) {
          return tree.route_to(next.node);
        }
      } else if constexpr (Listener::is_recording) {
        if (settings.records_discards && g < tree.g(next.node)) {
          listener.discard({next.node, node, g, h(next.node)});
        }
      }
    }
  }
  return {};
}

Route best_first(SearchRequest& request, trace::SortKey priority);

void describe_best_first(trace::SortKey priority, const Settings& settings, trace::Method& method,
                         Pseudocode& code);

/// The lines that open any such loop, up to the test for the goal.
void write_best_first_head(trace::SortKey priority, const Settings& settings, Pseudocode& code);
/// The lines that push, improve or reopen `next`.
void write_relaxation(const Settings& settings, Pseudocode& code);

}  // namespace pathreel::search
