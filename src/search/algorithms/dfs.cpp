#include <algorithm>
#include <array>
#include <vector>

#include "search/algorithms/blind_search.hpp"
#include "search/core/search_tree.hpp"
#include "search/option_specs.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {
namespace {

/// Keeps a search within its `limit`, and remembers which nodes it kept out.
class DepthLimit {
 public:
  explicit DepthLimit(std::int64_t moves)
      : most_(moves == no_limit ? infinite_cost : moves * unit_cost) {}

  template <class Listener>
  bool admits(const Arrival& child, const SearchTree& tree, Listener& listener) {
    if (child.g > most_ && !tree.reached(child.node)) {
      kept_out_.push_back(child.node);
      listener.too_deep(child);
    }
    return child.g <= most_;
  }

  /// Ends a search that found no path. That proves nothing if the limit hid a node from it.
  template <class Listener>
  Route fail(const SearchTree& tree, Listener& listener) const {
    if (!std::ranges::all_of(kept_out_, [&](Node node) { return tree.reached(node); })) {
      listener.give_up();
    }
    return {};
  }

 private:
  Cost most_;
  std::vector<Node> kept_out_;
};

template <class Space, class Listener>
Route depth_first(Space& space, Listener listener, const Settings& settings) {
  SearchTree tree(space.size());
  DepthLimit limit(settings.limit);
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
      continue;  // With `mark: pop`, it was moved to the top from here.
    }
    tree.close(node);
    listener.expand(tree.arrival(node));
    if (space.is_goal(node)) {
      return tree.route_to(node);
    }
    for (const auto& next : space.neighbours(node)) {
      const Arrival child{next.node, node, tree.g(node) + unit_cost};
      if (!marked(next.node) && limit.admits(child, tree, listener) && push(child)) {
        return tree.route_to(next.node);
      }
    }
  }
  return limit.fail(tree, listener);
}

/// The textbook's recursion is a loop here, because a path may be longer than the stack is deep.
template <class Space, class Listener>
Route recursive_depth_first(Space& space, Listener listener, const Settings& settings) {
  SearchTree tree(space.size());
  DepthLimit limit(settings.limit);
  // The neighbours that the open calls have yet to try, the next last. `no_node` ends a call.
  std::vector<Node> untried;
  Route line;
  std::int64_t marked = 0;
  const auto visit = [&](const Arrival& arrival) {
    tree.reach(arrival);
    line.push_back(arrival.node);
    if (settings.test_on_push && space.is_goal(arrival.node)) {
      listener.extend(arrival, std::ssize(line));
    } else {
      listener.enter(arrival, std::ssize(line));
    }
    listener.hold(++marked);
    if (space.is_goal(arrival.node)) {
      return true;
    }
    untried.push_back(no_node);
    const auto first = std::ssize(untried);
    for (const auto& next : space.neighbours(arrival.node)) {
      untried.push_back(next.node);
    }
    std::reverse(untried.begin() + first, untried.end());
    return false;
  };

  listener.begin_descent();
  bool found = visit({space.start()});
  while (!found && !line.empty()) {
    const Arrival child{untried.back(), line.back(), std::ssize(line) * unit_cost};
    untried.pop_back();
    if (child.node == no_node) {
      listener.leave(line.back());
      line.pop_back();
    } else if (!tree.reached(child.node) && limit.admits(child, tree, listener)) {
      found = visit(child);
    }
  }
  return found ? line : limit.fail(tree, listener);
}

void write_recursion(const Settings& settings, Pseudocode& code) {
  code.add_start("visit(start)");
  code.add("visit(node):", {EventKind::expand});
  if (settings.prune == Prune::reached) {
    code.add("  mark node");
  }
  code.add_goal_test(settings);
  write_blind_choice(settings, code);
  if (settings.test_on_push) {
    code.add("    if it is the goal: return path");
  }
  code.add("    visit(neighbour)", {EventKind::push});
}

void describe_dfs(const Settings& settings, trace::Method& method, Pseudocode& code) {
  method.order = {trace::SortKey::last_in};
  method.counts_moves = true;
  method.recursive = settings.recursive;
  if (settings.limit != no_limit) {
    method.limit = settings.limit;
  }
  if (settings.recursive) {
    method.rule = "recursion";
    method.frontier = trace::FrontierKind::path;
    write_recursion(settings, code);
  } else {
    method.rule = "stack";
    method.frontier = trace::FrontierKind::stack;
    write_blind_search(/*stack=*/true, settings, code);
  }
}

constexpr std::array dfs_options{option::goal_test, option::mark,  option::prune,  option::limit,
                                 option::recursive, option::order, option::budget, option::record};

}  // namespace

extern const Algorithm dfs{
    .name = "dfs",
    .label = "DFS",
    .summary = "Depth-first search: follows the newest lead, to some path",
    .options = dfs_options,
    .describe = describe_dfs,
    .search =
        [](SearchRequest& request) {
          return request.with_pruned_space([&](auto& space, auto listener) {
            return request.settings.recursive
                       ? recursive_depth_first(space, listener, request.settings)
                       : depth_first(space, listener, request.settings);
          });
        },
    .ignores_costs = true,
};

}  // namespace pathreel::search
