#pragma once

#include <optional>
#include <span>

#include "worlds/grid/maps/loaded_map.hpp"
#include "worlds/grid/maps/map_legend.hpp"
#include "worlds/text_rows.hpp"

namespace pathreel::worlds {

/// Reads a maze whose walls are lines: dashes and bars between posts, underscores and bars, or
/// box-drawing characters. Nothing if the rows are not such a maze. The symbols of the lines are
/// laid over `usual`, and `given` over those.
std::optional<LoadedMap> read_line_maze(std::span<const TextRow> rows, MapLegend usual,
                                        const MapLegend& given, const Location& where);

}  // namespace pathreel::worlds
