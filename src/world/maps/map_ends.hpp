#pragma once

#include "world/grid_source.hpp"
#include "world/maps/map.hpp"

namespace pathreel::world {

/// The map's grid with its start and goals: those requested, or else those marked. Where the format
/// marks none, they are set far apart, with a note. An end on a wall is an InputError.
trace::Grid with_ends(const Map& map, const GridRequest& request, Notices& notices);

}  // namespace pathreel::world
