#pragma once

#include <optional>
#include <span>
#include <vector>

#include "worlds/grid/maps/drawn_map.hpp"

namespace pathreel::worlds {

/// The cells of rows that part them with commas, semicolons, tabs or spaces. Nothing if the rows
/// are no such table, or if `given` makes a symbol of the separator. A blank cell is a space.
std::optional<std::vector<SymbolRow>> split_table(std::span<const TextRow> rows,
                                                  const MapLegend& given);

/// Removes the column numbers, and the row numbers, with which a data frame is saved.
bool drop_numbering(std::vector<SymbolRow>& table);

}  // namespace pathreel::worlds
