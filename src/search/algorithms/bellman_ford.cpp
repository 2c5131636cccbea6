#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "search/core/search_tree.hpp"
#include "search/option_specs.hpp"
#include "worlds/graph/graph_builder.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {
namespace {

/// The textbook knows of a negative cycle when pass n still changes something. On a large graph
/// that takes hours, so from this pass on the parents are searched for one.
constexpr std::int64_t most_patient_passes = 100;
/// No path without a cycle costs less. Going on from here would overflow.
constexpr Cost lowest_path_cost = -static_cast<Cost>(worlds::max_graph_cost) * unit_cost;

/// A cycle among the parents, which only a negative cycle can make. Empty if there is none.
Route cycle_of_parents(const SearchTree& tree, std::size_t nodes) {
  std::vector<Node> walked_from(nodes, no_node);
  for (Node first = 0; first < nodes; ++first) {
    Node node = tree.reached(first) ? first : no_node;
    for (; node != no_node && walked_from[node] == no_node; node = tree.parent(node)) {
      walked_from[node] = first;
    }
    if (node != no_node && walked_from[node] == first) {
      Route cycle{node};
      while (tree.parent(cycle.back()) != node) {
        cycle.push_back(tree.parent(cycle.back()));
      }
      std::ranges::reverse(cycle);
      std::rotate(cycle.begin(), std::ranges::min_element(cycle), cycle.end());
      cycle.push_back(cycle.front());
      return cycle;
    }
  }
  return {};
}

/// Relaxes each edge once, and returns whether any g fell.
template <class Listener>
bool relax_all(const std::vector<GraphMove>& moves, SearchTree& tree, Listener& listener) {
  bool changed = false;
  Node previous = no_node;
  for (const GraphMove& move : moves) {
    if (!tree.reached(move.from)) {
      continue;
    }
    if (std::exchange(previous, move.from) != move.from) {
      const Arrival from = tree.arrival(move.from);
      tree.expanded(move.from) ? listener.revisit(from) : listener.expand(from);
      tree.close(move.from);
    }
    if (move.to == no_node) {
      continue;
    }
    const Arrival next{move.to, move.from, tree.g(move.from) + move.cost};
    if (!tree.reached(move.to)) {
      listener.push(next);
    } else if (next.g < tree.g(move.to)) {
      tree.expanded(move.to) ? listener.reopen(next) : listener.improve(next);
    } else {
      continue;
    }
    tree.reach(next);
    changed = true;
    if (next.g < lowest_path_cost) {
      break;
    }
  }
  return changed;
}

template <class Listener>
Route relax_until_settled(const GraphSpace& space, Listener listener, Route& negative_cycle) {
  const std::vector<GraphMove> moves = space.moves_in_order();
  const std::int64_t patience =
      std::min(static_cast<std::int64_t>(space.size()), most_patient_passes);
  SearchTree tree(space.size());
  tree.reach({space.start()});
  listener.push({space.start()});

  for (std::int64_t pass = 1;; ++pass) {
    listener.pass(pass);
    if (!relax_all(moves, tree, listener)) {
      break;
    }
    const auto too_low = [&](const GraphMove& move) {
      return tree.reached(move.from) && tree.g(move.from) < lowest_path_cost;
    };
    if (pass >= patience || std::ranges::any_of(moves, too_low)) {
      negative_cycle = cycle_of_parents(tree, space.size());
    }
    if (!negative_cycle.empty()) {
      return {};
    }
  }
  Node nearest = no_node;
  for (const Node goal : space.goals()) {
    if (tree.reached(goal) && (nearest == no_node || tree.g(goal) < tree.g(nearest))) {
      nearest = goal;
    }
  }
  return tree.route_to(nearest);
}

void describe_bellman_ford(const Settings& settings, trace::Method& method, Pseudocode& code) {
  method.rule = "passes over all edges";
  method.order = {trace::SortKey::first_in};
  method.in_passes = true;
  code.add_start("g(start) = 0; every other g = ∞");
  code.add("repeat, at most once for each node:", {EventKind::pass});
  code.add("  for each edge from node to next:", {EventKind::expand});
  code.add("    g = g(node) + cost of the edge");
  code.add("    if g < g(next): update next",
           {EventKind::push, EventKind::improve, EventKind::reopen});
  code.add(settings.has_goal ? "  if nothing changed: return path" : "  if nothing changed: stop");
  code.add("there is a negative cycle");
}

constexpr std::array bellman_ford_options{option::order, option::budget, option::record};

}  // namespace

extern const Algorithm bellman_ford{
    .name = "bellman-ford",
    .label = "Bellman-Ford",
    .summary = "Passes over all edges of a graph: the cheapest path, even with negative costs",
    .options = bellman_ford_options,
    .describe = describe_bellman_ford,
    .search =
        [](SearchRequest& request) {
          return request.with_listener([&](auto listener) {
            return relax_until_settled(request.space_as<GraphSpace>(), listener,
                                       request.counters.negative_cycle);
          });
        },
    .shortest = true,
    .only_for = "graph",
    .takes_negative_costs = true,
};

}  // namespace pathreel::search
