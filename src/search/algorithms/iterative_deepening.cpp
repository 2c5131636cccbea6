#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "search/core/priority_frontier.hpp"
#include "search/option_specs.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {
namespace {

/// Depth-first search under a bound that rises until it admits the goal. The bound is on g + h if
/// the search is `informed`, and otherwise on depth. The textbook's recursion is a loop here,
/// because a path may be longer than the stack is deep.
///
/// Each kind of world has a `Descent`, which makes moves and takes them back. Its `Visit` has a
/// node, g and h, and notes in its own way which moves from there are still untried.
template <class Descent, class Listener>
class Deepening {
 public:
  Deepening(Descent& descent, Listener listener, bool informed, Cost weight)
      : descent_(descent),
        listener_(listener),
        informed_(informed),
        weight_(informed ? weight : 0) {}

  Route search() {
    for (Cost bound = f(descent_.start()); bound != infinite_cost; bound = next_bound_) {
      listener_.iteration(bound);
      if (Route route = visit_within(bound); !route.empty() || descent_.exhausted()) {
        return route;
      }
    }
    return {};
  }

 private:
  using Visit = typename Descent::Visit;

  Route visit_within(Cost bound) {
    next_bound_ = infinite_cost;
    std::int64_t depth = 0;
    Visit visit = descent_.start();
    enter(visit, no_node, depth);
    while (!descent_.is_goal(visit)) {
      while (!descent_.has_untried(visit)) {
        if (depth == 0) {
          return {};
        }
        listener_.leave(visit.node);
        descent_.take_back(visit, ancestors_[--depth]);
        visit = ancestors_[depth];
      }
      const std::optional<Visit> child = descent_.try_next(visit);
      if (child && f(*child) > bound) {
        cut(*child, visit, depth);
      } else if (child) {
        keep(visit, depth++);
        enter(*child, visit.node, depth);
        visit = *child;
      }
    }
    return route_to(visit, depth);
  }

  void enter(const Visit& visit, Node parent, std::int64_t depth) {
    descent_.enter(visit);
    listener_.enter(arrival(visit, parent), depth + 1);
    note_memory();
  }

  void cut(const Visit& child, const Visit& parent, std::int64_t depth) {
    next_bound_ = std::min(next_bound_, f(child));
    listener_.cut(arrival(child, parent.node), depth + 1);
    note_memory();
    descent_.take_back(child, parent);
  }

  void keep(const Visit& visit, std::int64_t depth) {
    if (depth == std::ssize(ancestors_)) {
      ancestors_.emplace_back();
    }
    ancestors_[depth] = visit;
  }

  void note_memory() {
    if (descent_.remembered() > 0) {
      listener_.hold(descent_.remembered());
    }
  }

  [[nodiscard]] Route route_to(const Visit& goal, std::int64_t depth) const {
    Route route(depth + 1, descent_.in_route(goal));
    std::transform(ancestors_.begin(), ancestors_.begin() + depth, route.begin(),
                   [&](const Visit& visit) { return descent_.in_route(visit); });
    return route;
  }

  [[nodiscard]] Cost f(const Visit& visit) const { return visit.g + weighted(visit.h, weight_); }
  [[nodiscard]] Arrival arrival(const Visit& visit, Node parent) const {
    return {visit.node, parent, visit.g, informed_ ? visit.h : unknown_cost};
  }

  Descent& descent_;
  Listener listener_;
  bool informed_;
  Cost weight_;
  std::vector<Visit> ancestors_;  ///< Of the current visit, the start first.
  Cost next_bound_ = 0;
};

Route iterative_deepening(SearchRequest& request, bool informed) {
  return request.with_space([&](auto& space, auto listener) {
    auto&& descent = descend(space, informed);
    return Deepening(descent, listener, informed, request.settings.weight).search();
  });
}

void write_skipping(const Settings& settings, bool counts_moves, Pseudocode& code) {
  if (settings.prunes_undoing) {
    code.add("    skip it if it undoes the last move");
  } else if (settings.prune == Prune::reached) {
    code.add(counts_moves ? "    skip it if reached in as few moves"
                          : "    skip it if reached as cheaply");
  }
  code.add_cycle_test(settings);
}

/// `measure` is what the bound limits, as in "depth".
void describe_deepening(const std::string& measure, const Settings& settings, trace::Method& method,
                        Pseudocode& code) {
  method.rule = "rising bound on " + measure;
  method.frontier = trace::FrontierKind::path;
  method.order = {trace::SortKey::last_in};
  code.add("for bound = " + measure + " of start, rising:", {EventKind::iteration});
  const bool remembers = settings.prune == Prune::reached && !settings.prunes_undoing;
  code.add_start(remembers ? "  forget all; visit(start)" : "  visit(start)");
  code.add("  next bound = lowest " + measure + " beyond it");
  code.add("visit(node):", {EventKind::expand});
  code.add_goal_test(settings);
  code.add("  for each child, one at a time:");
  write_skipping(settings, method.counts_moves, code);
  code.add("    if " + measure + " > bound: cut it", {EventKind::cut});
  code.add("    else: visit(child)", {EventKind::push});
}

}  // namespace

constexpr std::array iddfs_options{option::prune, option::order, option::budget, option::record};

extern const Algorithm iddfs{
    .name = "iddfs",
    .label = "IDDFS",
    .summary = "Iterative deepening: the fewest moves, by depth-first searches that go ever deeper",
    .options = iddfs_options,
    .describe =
        [](const Settings& settings, trace::Method& method, Pseudocode& code) {
          method.counts_moves = true;
          describe_deepening("depth", settings, method, code);
        },
    .search =
        [](SearchRequest& request) { return iterative_deepening(request, /*informed=*/false); },
    .shortest = true,
    .deepening = true,
    .ignores_costs = true,
};

constexpr std::array idastar_options{option::heuristic, option::weight, option::greed,
                                     option::prune,     option::order,  option::budget,
                                     option::record};

extern const Algorithm idastar{
    .name = "idastar",
    .label = "IDA*",
    .summary = "Iterative deepening on g + h: the cheapest path, in little memory",
    .options = idastar_options,
    .describe =
        [](const Settings& settings, trace::Method& method, Pseudocode& code) {
          describe_deepening(priority_formula(trace::SortKey::f, settings), settings, method, code);
        },
    .search =
        [](SearchRequest& request) { return iterative_deepening(request, /*informed=*/true); },
    .shortest = true,
    .deepening = true,
};

}  // namespace pathreel::search
