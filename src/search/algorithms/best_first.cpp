#include "search/algorithms/best_first.hpp"

namespace pathreel::search {

Route best_first(SearchRequest& request, trace::SortKey priority) {
  return request.with_pruned_space([&](auto& space, auto listener) {
    return best_first(space, listener, priority, request.settings);
  });
}

void write_best_first_head(trace::SortKey priority, const Settings& settings, Pseudocode& code) {
  code.add_start("frontier = {start}");
  code.add("while frontier is not empty:");
  code.add("  node = take lowest " + priority_formula(priority, settings), {EventKind::expand});
  code.add_goal_test(settings);
}

void write_relaxation(const Settings& settings, Pseudocode& code) {
  if (settings.prune != Prune::reached) {
    code.add("    add next to the frontier", {EventKind::push});
    return;
  }
  code.add("    if next is new: add it", {EventKind::push});
  code.add("    if waiting and cheaper: update it", {EventKind::improve});
  if (settings.reopen) {
    code.add("    if closed and cheaper: reopen it", {EventKind::reopen});
  } else if (settings.records_discards) {
    code.add("    if closed and cheaper: ignore it", {EventKind::discard});
  }
}

void describe_best_first(trace::SortKey priority, const Settings& settings, trace::Method& method,
                         Pseudocode& code) {
  describe_priority(priority, settings, method);
  write_best_first_head(priority, settings, code);
  code.add("  for each neighbour next:");
  code.add_cycle_test(settings);
  code.add("    g = g(node) + cost of the move");
  write_relaxation(settings, code);
  if (settings.test_on_push) {
    code.add("    if next is the goal: return path");
  }
}

constexpr std::array dijkstra_options{option::greed, option::ties,  option::goal_test,
                                      option::prune, option::order, option::budget,
                                      option::record};

extern const Algorithm dijkstra{
    .name = "dijkstra",
    .label = "Dijkstra",
    .summary = "Uniform-cost search, also called ucs: the cheapest path",
    .options = dijkstra_options,
    .describe =
        [](const Settings& settings, trace::Method& method, Pseudocode& code) {
          describe_best_first(trace::SortKey::g, settings, method, code);
        },
    .search = [](SearchRequest& request) { return best_first(request, trace::SortKey::g); },
    .shortest = true,
};

constexpr std::array greedy_options{option::heuristic, option::greed, option::ties,
                                    option::goal_test, option::prune, option::order,
                                    option::budget,    option::record};

extern const Algorithm greedy{
    .name = "greedy",
    .label = "Greedy",
    .summary = "Greedy best-first search: heads for what looks nearest, to some path",
    .options = greedy_options,
    .describe =
        [](const Settings& settings, trace::Method& method, Pseudocode& code) {
          describe_best_first(trace::SortKey::h, settings, method, code);
        },
    .search = [](SearchRequest& request) { return best_first(request, trace::SortKey::h); },
};

constexpr std::array astar_options{
    option::heuristic, option::weight, option::greed, option::ties,   option::reopen,
    option::goal_test, option::prune,  option::order, option::budget, option::record};

extern const Algorithm astar{
    .name = "astar",
    .label = "A*",
    .summary = "The cheapest path, steered by a heuristic; with a weight, sooner but dearer",
    .options = astar_options,
    .describe =
        [](const Settings& settings, trace::Method& method, Pseudocode& code) {
          describe_best_first(trace::SortKey::f, settings, method, code);
        },
    .search = [](SearchRequest& request) { return best_first(request, trace::SortKey::f); },
    .shortest = true,
};

}  // namespace pathreel::search
