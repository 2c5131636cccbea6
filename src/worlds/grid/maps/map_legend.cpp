#include "worlds/grid/maps/map_legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>

#include "base/options.hpp"
#include "base/text.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::size_t max_terrain_name = 24;
constexpr std::array<OptionSpec, 3> symbol_keys{{
    {"cost", OptionType::any, "1", "the cost of entering the cell"},
    {"coin", OptionType::flag, "false", "whether the cell holds a coin"},
    {"name", OptionType::text, "", "what the picture's legend calls it"},
}};

const MapLegend& meanings_by_word() {
  static const MapLegend meanings{
      {"wall", {wall_terrain()}},
      {"floor", {plain_terrain()}},
      {"mud", {mud_terrain()}},
      {"water", {water_terrain()}},
      {"coin", {with_coin(plain_terrain())}},
      {"start", {plain_terrain(), MapEnd::start}},
      {"goal", {plain_terrain(), MapEnd::goal}},
  };
  return meanings;
}

trace::Cost read_cell_cost(const Value& value, Errors& errors) {
  const std::optional<trace::Cost> cost = cell_cost(value.text);
  if (!cost) {
    errors.add(value.where, fmt::format("{} is not a cell's cost; use 0.01 to {} with at most two "
                                        "decimals, or 'wall'",
                                        in_quotes(value.text), max_cell_cost));
  }
  return cost.value_or(trace::unit_cost);
}

Terrain read_terrain(const Value& mapping, Errors& errors) {
  const Options options(mapping, symbol_keys, "a symbol's meaning", errors);
  Terrain terrain{read_cell_cost(options.value("cost"), errors), options.flag("coin"),
                  options.given("name") ? options.text("name") : ""};
  if (count_characters(terrain.name) > max_terrain_name ||
      terrain.name.find('\n') != std::string::npos) {
    errors.add(
        options.where("name"),
        fmt::format("the name is too long; use one line of up to {} characters", max_terrain_name));
  }
  return terrain;
}

Meaning read_meaning(const Member& entry, Errors& errors) {
  const Value& value = entry.value;
  if (value.is_map()) {
    return {read_terrain(value, errors)};
  }
  if (parse_number(value.text)) {
    return {{read_cell_cost(value, errors)}};
  }
  if (const auto known = meanings_by_word().find(lower(value.text));
      known != meanings_by_word().end()) {
    return known->second;
  }
  errors.add(
      value.is_scalar() ? value.where : entry.where,
      fmt::format("{} needs a meaning; use a cost, wall, floor, mud, water, coin, start, goal, "
                  "or a mapping such as {{cost: 3, name: sand}}",
                  in_quotes(entry.key)));
  return {plain_terrain()};
}

Value meaning_value(const Meaning& meaning) {
  for (const auto& [word, known] : meanings_by_word()) {
    if (known.terrain == meaning.terrain && known.mark == meaning.mark) {
      return Value::string(word);
    }
  }
  Value mapping = Value::map();
  mapping.set("cost", Value::number(trace::to_number(meaning.terrain.cost)));
  if (meaning.terrain.coin) {
    mapping.set("coin", Value::flag(true));
  }
  if (!meaning.terrain.name.empty()) {
    mapping.set("name", Value::string(meaning.terrain.name));
  }
  return mapping.members.size() == 1 ? mapping.members.front().value : mapping;
}

}  // namespace

MapLegend standard_legend() {
  MapLegend legend;
  define(legend, "#", "wall");
  define(legend, ". ", "floor");
  define(legend, "m", "mud");
  define(legend, "w", "water");
  define(legend, "$", "coin");
  define(legend, "S", "start");
  define(legend, "G", "goal");
  for (int cost = 1; cost <= 9; ++cost) {
    legend[std::to_string(cost)] = {plain_terrain(cost)};
  }
  return legend;
}

void define(MapLegend& legend, std::string_view symbols, std::string_view word) {
  for (; !symbols.empty(); symbols.remove_prefix(first_symbol(symbols).size())) {
    legend[std::string(first_symbol(symbols))] = meanings_by_word().find(word)->second;
  }
}

MapLegend overlaid(MapLegend base, const MapLegend& changes) {
  for (const auto& [symbol, meaning] : changes) {
    base[symbol] = meaning;
  }
  return base;
}

MapLegend read_legend(const Value& mapping, Errors& errors) {
  MapLegend legend;
  if (!mapping.is_map()) {
    errors.add(mapping.where,
               "the legend must map symbols to meanings; write it as {T: wall, '#': 3}");
  }
  if (mapping.members.size() > max_legend_symbols) {
    errors.add(mapping.where, fmt::format("the legend has {} symbols; the limit is {}",
                                          mapping.members.size(), max_legend_symbols));
    return legend;
  }
  for (const Member& entry : mapping.members) {
    if (count_characters(entry.key) == 1) {
      legend[entry.key] = read_meaning(entry, errors);
    } else if (const std::optional<std::string> number = number_symbol(entry.key)) {
      legend[*number] = read_meaning(entry, errors);
    } else {
      errors.add(entry.where, in_quotes(entry.key) +
                                  " is not one character; the symbol comes first, as in {T: wall}");
    }
  }
  return legend;
}

Value legend_value(const MapLegend& legend) {
  Value mapping = Value::map();
  for (const auto& [symbol, meaning] : legend) {
    mapping.set(symbol, meaning_value(meaning));
  }
  return mapping;
}

std::optional<std::string> number_symbol(std::string_view cell) {
  if (cell.size() == 1) {
    return is_digit(cell[0]) ? std::optional(std::string(cell)) : std::nullopt;
  }
  if (const std::string word = lower(cell); word == "true" || word == "false") {
    return word == "true" ? "1" : "0";
  }
  // "0110" is four cells of a drawn map.
  const bool padded = cell.size() > 1 && cell[0] == '0' && cell[1] != '.';
  const std::optional<double> number = padded ? std::nullopt : parse_number(cell);
  return number && std::abs(*number) < 1000 ? std::optional(short_number(*number, 6))
                                            : std::nullopt;
}

std::optional<trace::Cost> cell_cost(std::string_view number) {
  const double hundredths = parse_number(number).value_or(0) * 100;
  if (hundredths < 0.999 || hundredths > max_cell_cost * 100 ||
      std::abs(hundredths - std::round(hundredths)) > 1e-6) {
    return std::nullopt;
  }
  return std::llround(hundredths) * (trace::unit_cost / 100);
}

std::string_view first_symbol(std::string_view text) {
  return text.substr(0, std::max(1, std::countl_one(static_cast<unsigned char>(text.front()))));
}

}  // namespace pathreel::worlds
