#pragma once

#include <cstdint>
#include <limits>

#include "search/directions.hpp"
#include "search/heuristics.hpp"
#include "trace/world.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::search {

struct Entry;

inline constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();
inline constexpr std::int64_t default_budget = 20'000'000;
inline constexpr std::int64_t default_deep_puzzle_budget = 500'000'000;
inline constexpr std::int64_t default_record = 100'000;

enum class Ties : std::uint8_t { low_h, fifo, lifo };

/// An entry's options as they stand on one world.
struct Settings {
  Order order = grid_order;
  bool test_on_push = false;
  bool mark_on_pop = false;
  bool reopen = false;
  Ties ties = Ties::low_h;
  Heuristic heuristic = Heuristic::manhattan;
  trace::Cost weight = trace::unit_cost;
  trace::Cost coin_factor = trace::unit_cost;  ///< What greed makes of the cost of a coin's cell.
  std::int64_t budget = no_limit;
  std::int64_t record = no_limit;
};

Settings settings_for(const Entry& entry, const trace::World& world);

/// The heuristic that is exact on open ground under the grid's moves.
Heuristic natural_heuristic(const worlds::Grid& grid);

}  // namespace pathreel::search
