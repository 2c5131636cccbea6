#pragma once

#include <span>

#include "worlds/grid/grid.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {

/// An agent that enters one cell this often between two changes of the schedule is pacing. From
/// then on it keeps to its route, and plans again only when its next move is blocked.
inline constexpr int visits_before_holding_course = 3;
/// One that enters a cell this often gives up.
inline constexpr int max_visits = 50;

/// Walks a changing grid to each goal in turn, planning again as it changes. `path` is what the
/// agent walked. Returns whether it reached all.
bool walk(const Algorithm& algorithm, const Settings& settings, RunCounters& counters,
          const worlds::Grid& grid, std::span<const Node> goals, Route& path);

}  // namespace pathreel::search
