#pragma once

#include <span>

#include "worlds/grid/maps/drawn_map.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {

/// Reads a map in any of the ways in which people type one: as rows of symbols, as a table, as a
/// list or as lines between posts. The symbols of `given` are laid over the `usual` ones.
LoadedMap read_typed_map(std::span<const TextRow> rows, const MapLegend& usual,
                         const MapLegend& given, const Location& where);
/// The same for cells that are already apart.
LoadedMap read_table_map(std::vector<SymbolRow> table, const MapLegend& legend,
                         const Location& where);

/// How much a file looks like a table of cells, rather than of tiles or of anything else.
FileMatch match_table(const FileHead& head);

}  // namespace pathreel::worlds
