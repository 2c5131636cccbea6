#pragma once

#include <span>

#include "worlds/grid/maps/legend.hpp"
#include "worlds/grid/maps/map.hpp"
#include "worlds/rows.hpp"

namespace pathreel::worlds {

/// Reads rows of symbols. Spaces past the longest row's last symbol are not cells. A ragged row,
/// an unknown symbol and a second start are InputErrors; `where` stands for the whole map.
Map read_drawn_map(std::span<const Row> rows, const Legend& legend, const Location& where);

}  // namespace pathreel::worlds
