#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "search/core/search_tree.hpp"
#include "search/option_specs.hpp"
#include "worlds/search/spaces.hpp"

// Two searches that follow the heuristic and throw the rest away, so that they may miss a path.
namespace pathreel::search {
namespace {

/// Keeps the `count` candidates with the lowest h, in that order, and the first of equals.
template <class Listener>
std::vector<Arrival> drop_all_but(std::vector<Arrival>& candidates, std::int64_t count,
                                  Listener& listener) {
  std::ranges::stable_sort(candidates, {}, &Arrival::h);
  const auto rest = candidates.begin() + std::min<std::int64_t>(count, std::ssize(candidates));
  std::vector<Arrival> dropped(rest, candidates.end());
  candidates.erase(rest, candidates.end());
  for (const Arrival& loser : dropped) {
    listener.drop(loser.node);
  }
  return dropped;
}

template <class Space, class Listener>
Route climb(Space& space, Listener listener) {
  SearchTree path(space.size());
  Arrival here{space.start(), no_node, 0, space.estimate(space.start())};
  listener.push(here);
  for (std::int64_t length = 1;; ++length) {
    path.reach(here);
    listener.expand(here);
    if (space.is_goal(here.node)) {
      return path.route_to(here.node);
    }
    std::vector<Arrival> choices;
    Cost lowest = here.h;
    for (const auto& next : space.neighbours(here.node)) {
      if (!path.reached(next.node)) {
        choices.push_back({next.node, here.node, here.g + unit_cost, space.estimate(next.node)});
        listener.push(choices.back());
        lowest = std::min(lowest, choices.back().h);
      }
    }
    drop_all_but(choices, lowest < here.h ? 1 : 0, listener);
    if (choices.empty()) {
      listener.give_up();
      return {};
    }
    listener.hold(length + 1);
    here = choices.front();
  }
}

template <class Space, class Listener>
Route beam_search(Space& space, Listener listener, std::int64_t width) {
  SearchTree tree(space.size());
  std::vector<Arrival> next_level;
  std::vector<Node> dropped;
  const auto push = [&](Node node, Node parent, Cost g) {
    next_level.push_back({node, parent, g, space.estimate(node)});
    tree.reach(next_level.back());
    listener.push(next_level.back());
  };

  push(space.start(), no_node, 0);
  for (std::int64_t kept = 0; !next_level.empty();) {
    for (const Arrival& loser : drop_all_but(next_level, width, listener)) {
      tree.forget(loser.node);
      dropped.push_back(loser.node);
    }
    kept += std::ssize(next_level);
    listener.hold(kept);
    for (const Arrival& at : std::exchange(next_level, {})) {
      listener.expand(at);
      if (space.is_goal(at.node)) {
        return tree.route_to(at.node);
      }
      for (const auto& next : space.neighbours(at.node)) {
        if (!tree.reached(next.node)) {
          push(next.node, at.node, at.g + unit_cost);
        }
      }
    }
  }
  if (!std::ranges::all_of(dropped, [&](Node node) { return tree.reached(node); })) {
    listener.give_up();
  }
  return {};
}

void describe_climbing(const Settings& /*settings*/, trace::Method& method, Pseudocode& code) {
  method.rule = "best neighbour";
  method.frontier = trace::FrontierKind::heap;
  method.order = {trace::SortKey::h, trace::SortKey::first_in};
  method.counts_moves = true;
  method.width = 1;
  code.add_start("best = start");
  code.add("repeat:");
  code.add("  node = best", {EventKind::expand});
  code.add("  if node is the goal: return path");
  code.add("  look at each neighbour off the path", {EventKind::push});
  code.add("  best = the one with the lowest h", {EventKind::drop});
  code.add("  if h(best) >= h(node): give up");
}

void describe_beam(const Settings& settings, trace::Method& method, Pseudocode& code) {
  const std::string width = std::to_string(settings.width);
  method.rule = "best " + width + " of each level";
  method.frontier = trace::FrontierKind::heap;
  method.order = {trace::SortKey::g, trace::SortKey::h, trace::SortKey::first_in};
  method.counts_moves = true;
  method.width = settings.width;
  code.add_start("next level = {start}");
  code.add("while next level is not empty:");
  code.add("  level = its best " + width + " by h", {EventKind::drop});
  code.add("  for node in level, lowest h first:", {EventKind::expand});
  code.add("    if node is the goal: return path");
  code.add("    for each neighbour not yet held:");
  code.add("      add it to the next level", {EventKind::push});
}

constexpr std::array climbing_options{option::heuristic, option::order, option::budget,
                                      option::record};
constexpr std::array beam_options{option::heuristic, option::width, option::order, option::budget,
                                  option::record};

}  // namespace

extern const Algorithm hill_climbing{
    .name = "hill-climbing",
    .label = "Hill climbing",
    .summary = "Moves to the neighbour that looks nearest, and gives up where none looks nearer",
    .options = climbing_options,
    .describe = describe_climbing,
    .search =
        [](SearchRequest& request) {
          return request.with_space(
              [](auto& space, auto listener) { return climb(space, listener); });
        },
    .ignores_costs = true,
    .needs_goal = true,
};

extern const Algorithm beam{
    .name = "beam",
    .label = "Beam",
    .summary = "Level by level, keeping only the few nodes that look nearest",
    .options = beam_options,
    .describe = describe_beam,
    .search =
        [](SearchRequest& request) {
          return request.with_space([&](auto& space, auto listener) {
            return beam_search(space, listener, request.settings.width);
          });
        },
    .ignores_costs = true,
    .needs_goal = true,
};

}  // namespace pathreel::search
