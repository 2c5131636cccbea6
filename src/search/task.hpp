#pragma once

#include <any>
#include <span>

#include "search/algorithm.hpp"
#include "search/core/listener.hpp"
#include "search/grid/grid_space.hpp"
#include "search/option_specs.hpp"
#include "search/puzzle/puzzle_space.hpp"

namespace pathreel::search {

class PuzzleDescent;

/// One search from a start to a goal. Exactly one of its three spaces is set.
struct Task {
  const Settings& settings;
  Ledger& ledger;
  GridSpace* grid = nullptr;
  PuzzleSpace* puzzle = nullptr;
  PuzzleDescent* descent = nullptr;  ///< A puzzle, for iterative deepening.

  std::any memory;                ///< What an algorithm that repairs keeps from its last plan.
  std::span<const Node> changed;  ///< The cells that opened or closed since then.

  /// Calls `search(listener)` with a Counter or a Recorder.
  template <class Search>
  Route with_listener(const Search& search) {
    return ledger.recording != nullptr ? search(Recorder(ledger)) : search(Counter(ledger));
  }

  /// Calls `search(space, listener)`, so that one piece of code serves grids and puzzles.
  template <class Search>
  Route with_space(const Search& search) {
    return with_listener([&](auto listener) {
      return grid != nullptr ? search(*grid, listener) : search(*puzzle, listener);
    });
  }
};

}  // namespace pathreel::search
