#pragma once

#include "world/maps/map_file.hpp"

namespace pathreel::world {

/// The cells of a Moving AI `.map` file, which marks no ends.
Map read_moving_ai_cells(const NamedFile& file, const Legend& legend);

}  // namespace pathreel::world
