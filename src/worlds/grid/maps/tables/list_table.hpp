#pragma once

#include <optional>
#include <span>
#include <vector>

#include "worlds/grid/maps/drawn_map.hpp"

namespace pathreel::worlds {

/// Whether a list opens here, as in `[[0, 1],` or `maze = [`.
bool opens_list(const TextRow& row);

/// The cells of a list of lists, or of a list of strings, as JSON, Python or NumPy writes one.
/// Nothing if the rows hold no list. An unclosed list, and anything after it, are InputErrors.
std::optional<std::vector<SymbolRow>> split_list(std::span<const TextRow> rows);

}  // namespace pathreel::worlds
