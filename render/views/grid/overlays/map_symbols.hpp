#pragma once

#include <span>
#include <vector>

#include "views/grid/grid_frame.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

/// More coins than this would hide the map, and are left out.
inline constexpr std::size_t most_coins = 20'000;

std::vector<trace::Node> coin_cells(const worlds::Grid& grid);

/// The guards' rounds, to lie under the path.
void add_rounds(const GridFrame& frame);

/// Those on the `passed` cells, which are sorted, are dimmed.
void add_coins(const GridFrame& frame, std::span<const trace::Node> coins,
               std::span<const trace::Node> passed, const CellsWithText& taken);

/// What stands on the map: the start, goals, the meeting point, guards and the agent.
void add_symbols(const GridFrame& frame, std::span<const trace::Node> passed,
                 const CellsWithText& taken);

}  // namespace pathreel::paint::grids
