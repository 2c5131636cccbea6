#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "trace/trace.hpp"

namespace pathreel::search {

inline constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();
/// The default `budget` and `record` of a search that could otherwise go on for hours.
inline constexpr std::int64_t default_budget = 20'000'000;
inline constexpr std::int64_t default_record = 100'000;
/// The default `budget` of a tree search, which may never end.
inline constexpr std::int64_t default_tree_budget = 10'000;
/// A path that goes round and round may not cost more than this, or sums would overflow.
inline constexpr trace::Cost max_path_cost = 4'000'000'000 * trace::unit_cost;

using trace::Prune;

enum class Ties : std::uint8_t { low_h, fifo, lifo };

/// An entry's options as they stand on one world, with the defaults filled in.
struct Settings {
  std::vector<std::string> order;  ///< The moves, by the names that the kind of world gives them.
  bool test_on_push = false;
  bool mark_on_pop = false;
  bool reopen = false;
  Ties ties = Ties::low_h;
  std::string heuristic;
  trace::Cost weight = trace::unit_cost;
  trace::Cost coin_factor =
      trace::unit_cost;  ///< Greed multiplies the cost of a coin's node by it.
  std::int64_t budget = no_limit;
  std::int64_t record = no_limit;
  Prune prune = Prune::reached;
  /// In place of `prune`, iterative deepening skips only the move that undoes the last.
  bool prunes_undoing = false;
  std::int64_t limit = no_limit;  ///< Of depth, in moves.
  bool recursive = false;
  std::int64_t width = 0;
  bool has_goal = true;
  bool records_discards = false;  ///< A* tells of each cheaper way that it throws away.
  /// The entry's own table of estimates by node, with `unknown_cost` where it has none.
  std::vector<trace::Cost> estimates{};
};

/// How a whole lineup is run.
struct RunSettings {
  bool record = true;  ///< Without it a run has only its result.
  int threads = 1;
  bool judge = true;  ///< Without it no result says whether it is optimal.
  /// The entries are those of a stored run, which state every limit that was in force.
  bool stored = false;
};

}  // namespace pathreel::search
