#pragma once

#include <optional>

#include "worlds/grid/maps/loaded_map.hpp"

namespace pathreel::worlds {

/// The rectangle of a maze's outer wall, without any margin or caption, if there is such a wall.
std::optional<Rect> find_frame(const Grid& grid);

/// Sets a picture's frame, and takes the gaps in it as the start and the goal.
void find_picture_ends(LoadedMap& map);
/// Takes the gaps in a typed maze's outer wall as the ends that it does not mark, if there are just
/// enough. The columns beside the maze are a margin if they are `indented` with spaces.
void find_text_ends(LoadedMap& map, bool indented);

}  // namespace pathreel::worlds
