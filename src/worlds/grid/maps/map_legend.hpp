#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/value.hpp"
#include "trace/world.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

enum class MapEnd : std::uint8_t { none, start, goal };

struct Meaning {
  Terrain terrain;
  MapEnd mark = MapEnd::none;
};

/// Each symbol is one character in UTF-8, or a number as `number_symbol` spells it.
using MapLegend = std::map<std::string, Meaning, std::less<>>;

/// The symbols of `grid.map`.
MapLegend standard_legend();
/// Gives each character of `symbols` the meaning of `word`: wall, floor, mud, water, coin, start
/// or goal.
void define(MapLegend& legend, std::string_view symbols, std::string_view word);
/// `base`, with the symbols of `changes` added or changed.
MapLegend overlaid(MapLegend base, const MapLegend& changes);

MapLegend read_legend(const Value& mapping, Errors& errors);
/// The value of `grid.legend` that gives these symbols.
Value legend_value(const MapLegend& legend);

/// The one spelling of a table's cell that is a number: "1" for 1.0, 1e+00 and True.
std::optional<std::string> number_symbol(std::string_view cell);
/// The cost that a number stands for, if a cell can have it.
std::optional<trace::Cost> cell_cost(std::string_view number);

/// The first character of valid UTF-8.
std::string_view first_symbol(std::string_view text);

}  // namespace pathreel::worlds
