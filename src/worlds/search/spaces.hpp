#pragma once

#include <memory>
#include <span>
#include <variant>

#include "search/core/algorithm.hpp"
#include "search/core/listener.hpp"
#include "search/core/path_space.hpp"
#include "worlds/graph/search/graph_descent.hpp"
#include "worlds/graph/search/graph_space.hpp"
#include "worlds/grid/search/grid_descent.hpp"
#include "worlds/grid/search/grid_space.hpp"
#include "worlds/puzzle/search/puzzle_space.hpp"

namespace pathreel::search {

/// The table of spaces. A space is a world as one search sees it, and each algorithm is compiled
/// once for each. It has these members:
///
///     size()                  how many nodes it has numbered
///     start(), goals(), is_goal(node)
///     neighbours(node, side)  any range of Edge, in neighbour order
///     estimate(node, side)    the heuristic
///
/// `descend(space, informed)` gives what algorithms/iterative_deepening.cpp needs of it.
using AnySpace = std::variant<GridSpace*, PuzzleSpace*, GraphSpace*>;

/// A search that keeps what it knows from one plan to the next.
class PlanRepairer {
 public:
  virtual ~PlanRepairer() = default;
  /// Plans again from the space's start, now that these nodes have opened or closed.
  virtual Route repair(std::span<const Node> changed) = 0;
};

/// What an algorithm is given for one search from a start to a goal.
struct SearchRequest {
  const Settings& settings;
  RunCounters& counters;
  AnySpace space;
  /// An algorithm that can mend its plan leaves itself here.
  std::unique_ptr<PlanRepairer> repairer{};

  /// Calls `search(listener)`, with a listener that records only if the run is recorded.
  template <class Search>
  Route with_listener(const Search& search) {
    return counters.recording != nullptr ? search(Listener<true>(counters))
                                         : search(Listener<false>(counters));
  }

  /// Calls `search(space, listener)`, so that one piece of code serves every kind of world.
  template <class Search>
  Route with_space(const Search& search) {
    return with_listener([&](auto listener) {
      return std::visit([&](auto* chosen) { return search(*chosen, listener); }, space);
    });
  }

  /// The same for a search that takes `prune`. A tree search is given the space of all paths.
  template <class Search>
  Route with_pruned_space(const Search& search) {
    if (settings.prune == Prune::reached) {
      return with_space(search);
    }
    PathSpace paths =
        std::visit([&](auto* chosen) { return PathSpace(*chosen, settings.prune); }, space);
    return paths.ends_of(search(paths, PathListener(paths, counters)));
  }

  /// The space, for code that only one kind of world reaches.
  template <class Space>
  [[nodiscard]] Space& space_as() const {
    return *std::get<Space*>(space);
  }
};

}  // namespace pathreel::search
