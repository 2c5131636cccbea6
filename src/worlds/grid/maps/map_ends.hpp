#pragma once

#include "worlds/grid/cell_source.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/maps/loaded_map.hpp"

namespace pathreel::worlds {

/// The map's grid with its start and goals: those requested, or else those marked. Where the format
/// marks none, they are set far apart, with a note. An end on a wall is an InputError, which tells
/// if the walls were `inflated`.
Grid with_ends(const LoadedMap& map, const GridRequest& request, bool inflated, Notices& notices);

}  // namespace pathreel::worlds
