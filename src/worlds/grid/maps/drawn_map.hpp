#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "worlds/grid/maps/loaded_map.hpp"
#include "worlds/grid/maps/map_legend.hpp"
#include "worlds/text_rows.hpp"

namespace pathreel::worlds {

/// Reads rows of symbols. Spaces past the longest row's last symbol are not cells. A ragged row,
/// an unknown symbol and a second start are InputErrors; `where` stands for the whole map.
LoadedMap read_drawn_map(std::span<const TextRow> rows, const MapLegend& legend,
                         const Location& where);

/// One row of a map, cut into its cells.
struct SymbolRow {
  TextRow line;
  std::vector<std::string_view> symbols;
};

/// An InputError if the rows that are not blank, at this width, are too many cells for a grid.
/// A `SymbolRow` takes 16 bytes a cell, so call it before any are made.
void check_extent(std::size_t width, std::span<const TextRow> rows);

/// A cell for each character.
SymbolRow symbols_of(const TextRow& row);

/// As `read_drawn_map`. A number that the legend lacks is a cost.
LoadedMap read_symbol_rows(std::span<const SymbolRow> rows, const MapLegend& legend,
                           const Location& where);

}  // namespace pathreel::worlds
