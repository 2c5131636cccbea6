#pragma once

#include <string_view>

#include "search/core/algorithm.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::search {

/// The heuristic that is exact on open ground, for the moves that this search makes.
std::string_view default_heuristic(const worlds::Grid& grid, const Algorithm& algorithm);

/// Refuses an entry that cannot be right on this grid, and warns of a doubtful one.
void check_on_grid(const trace::World& world, const SearchSetup& setup, Errors& errors,
                   Notices& notices);

}  // namespace pathreel::search
