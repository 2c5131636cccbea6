#pragma once

#include "worlds/grid/maps/map_file.hpp"

namespace pathreel::worlds {

/// The cells of a Moving AI `.map` file, which marks no ends.
LoadedMap read_moving_ai_cells(const NamedFile& file, const MapLegend& legend);

}  // namespace pathreel::worlds
