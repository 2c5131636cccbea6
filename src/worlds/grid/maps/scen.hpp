#pragma once

#include "worlds/grid/maps/map_file.hpp"
#include "worlds/grid/scen_file.hpp"

namespace pathreel::worlds {

/// The index of the row that `grid.row` names, or else of the longest.
std::size_t chosen_row(const std::vector<ScenRow>& rows, const MapFile& map);
/// Gives the map the row's start and goal, if the row is meant for a map of its size.
void take_ends(const ScenRow& row, LoadedMap& map);

}  // namespace pathreel::worlds
