#pragma once

#include "worlds/grid/maps/map_file.hpp"

namespace pathreel::worlds {

/// Reads a file that is nothing but rows of symbols: the format's own, and the scenario's on top.
Map read_symbol_file(const MapFile& map, const Legend& own_symbols);

}  // namespace pathreel::worlds
