#pragma once

#include <optional>

#include "worlds/grid/maps/loaded_map.hpp"

namespace pathreel::worlds {

/// The maze with one cell for each room, wall and post, and without its margin. Nothing if its
/// rooms are not evenly spaced, or if it is that small already.
std::optional<LoadedMap> reduced_maze(const LoadedMap& map);

}  // namespace pathreel::worlds
