#pragma once

#include <memory>
#include <span>

#include "search/algorithm.hpp"
#include "search/core/listener.hpp"
#include "search/option_specs.hpp"
#include "worlds/grid/search/grid_space.hpp"
#include "worlds/puzzle/search/puzzle_space.hpp"

namespace pathreel::search {

class PuzzleDescent;

/// A search that keeps what it knows from one plan to the next.
class Repairer {
 public:
  virtual ~Repairer() = default;
  /// Plans again from the space's start, now that these cells have opened or closed.
  virtual Route repair(std::span<const Node> changed) = 0;
};

/// One search from a start to a goal. Exactly one of its three spaces is set.
struct Task {
  const Settings& settings;
  Ledger& ledger;
  GridSpace* grid = nullptr;
  PuzzleSpace* puzzle = nullptr;
  PuzzleDescent* descent = nullptr;  ///< A puzzle, for iterative deepening.

  /// Left by an algorithm that can mend its plan.
  std::unique_ptr<Repairer> repairer{};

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
