#include "search/algorithms/deepening.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "worlds/grid/search/grid_descent.hpp"
#include "worlds/puzzle/search/puzzle_descent.hpp"

namespace pathreel::search {
namespace {

/// The textbook's recursion is a loop here, because a line may be longer than the stack is deep.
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
  Route visit_within(Cost bound) {
    next_bound_ = infinite_cost;
    std::int64_t depth = 0;
    Place place = descent_.start();
    enter(place, no_node, depth);
    while (!descent_.is_goal(place)) {
      while (place.untried == 0) {
        if (depth == 0) {
          return {};
        }
        descent_.take_back(place, line_[--depth]);
        place = line_[depth];
      }
      const std::optional<Place> child = descent_.make(place, std::countr_zero(place.untried));
      place.untried &= place.untried - 1;
      if (child && f(*child) > bound) {
        cut(*child, place, depth);
      } else if (child) {
        keep(place, depth++);
        enter(*child, place.node, depth);
        place = *child;
      }
    }
    return route_to(place, depth);
  }

  void enter(const Place& place, Node parent, std::int64_t depth) {
    descent_.enter(place);
    listener_.enter(arrival(place, parent), depth + 1);
    note_memory();
  }

  void cut(const Place& child, const Place& parent, std::int64_t depth) {
    next_bound_ = std::min(next_bound_, f(child));
    listener_.cut(arrival(child, parent.node), depth + 1);
    note_memory();
    descent_.take_back(child, parent);
  }

  void keep(const Place& place, std::int64_t depth) {
    if (depth == std::ssize(line_)) {
      line_.emplace_back();
    }
    line_[depth] = place;
  }

  void note_memory() {
    if (descent_.remembered() > 0) {
      listener_.hold(descent_.remembered());
    }
  }

  [[nodiscard]] Route route_to(const Place& goal, std::int64_t depth) const {
    Route route(depth + 1, goal.square);
    std::transform(line_.begin(), line_.begin() + depth, route.begin(),
                   [](const Place& place) { return place.square; });
    return route;
  }

  [[nodiscard]] Cost f(const Place& place) const { return place.g + weighted(place.h, weight_); }
  [[nodiscard]] Arrival arrival(const Place& place, Node parent) const {
    return {place.node, parent, place.g, informed_ ? place.h : unknown_cost};
  }

  Descent& descent_;
  Listener listener_;
  bool informed_;
  Cost weight_;
  std::vector<Place> line_;  ///< The ancestors of the place in hand, the start first.
  Cost next_bound_ = 0;
};

}  // namespace

Route iterative_deepening(Task& task, bool informed) {
  return task.with_listener([&](auto listener) {
    if (task.descent != nullptr) {
      return Deepening(*task.descent, listener, informed, task.settings.weight).search();
    }
    GridDescent descent(*task.grid, informed);
    return Deepening(descent, listener, informed, task.settings.weight).search();
  });
}

void describe_deepening(const std::string& measure, trace::Method& method, Pseudocode& code) {
  method.rule = "rising bound on " + measure;
  method.frontier = trace::FrontierKind::path;
  method.order = {trace::SortKey::last_in};
  code.add("for bound = " + measure + " of start, rising:", {EventKind::iteration});
  code.add_start("  visit(start)");
  code.add("  next bound = least " + measure + " cut");
  code.add("visit(node):", {EventKind::expand});
  code.add("  if node is the goal: return path");
  code.add("  for each child, one at a time:");
  code.add("    if " + measure + " > bound: cut it", {EventKind::cut});
  code.add("    else: visit(child)", {EventKind::push});
}

}  // namespace pathreel::search
