#include "worlds/puzzle/tiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "worlds/text_rows.hpp"

namespace pathreel::worlds {
namespace {

struct TypedTile {
  std::string_view text;
  Location where;
};
using TileRow = std::vector<TypedTile>;

void append_tile_rows(std::span<const TextRow> rows, std::vector<TileRow>& typed) {
  const std::string gaps = " \t,;" + std::string(no_break_space);
  // Enough to tell that a board is too large.
  constexpr std::size_t most_tiles = 4 * max_board_side * max_board_side;
  for (const TextRow& row : rows) {
    TileRow tiles;
    for (std::size_t at = row.text.find_first_not_of(gaps);
         at != std::string_view::npos && tiles.size() < most_tiles && typed.size() < most_tiles;) {
      const std::string_view tile = row.text.substr(at, row.text.find_first_of(gaps, at) - at);
      tiles.push_back({tile, row.at(tile)});
      at = row.text.find_first_not_of(gaps, at + tile.size());
    }
    if (!tiles.empty()) {
      typed.push_back(std::move(tiles));
    }
  }
}

TileRow in_one_row(std::span<const TileRow> rows) {
  TileRow tiles;
  for (const TileRow& row : rows) {
    tiles.insert(tiles.end(), row.begin(), row.end());
  }
  return tiles;
}

void check_board_size(std::int64_t width, std::int64_t height, const Location& where) {
  if (std::min(width, height) < 2 || std::max(width, height) > max_board_side) {
    throw InputError(
        where, fmt::format("a board of {}x{} is out of range; each side must be 2 to {}", width,
                           height, max_board_side));
  }
}

/// The size that the rows give; one row, or one column, stands for a square.
Size size_of_rows(const std::vector<TileRow>& rows, const Location& where) {
  const std::size_t count = in_one_row(rows).size();
  if (rows.size() <= 1 || rows.size() == count) {
    for (int side = 2; side <= max_board_side; ++side) {
      if (count == static_cast<std::size_t>(side) * side) {
        return {side, side};
      }
    }
    throw InputError(where, fmt::format("{} will not make a square board; give rows, as in "
                                        "[[1, 2, 3], [4, 0, 5]]",
                                        counted(static_cast<std::int64_t>(count), "tile")));
  }
  const std::size_t width = rows.front().size();
  for (const TileRow& row : rows) {
    if (row.size() != width) {
      throw InputError(row.front().where,
                       fmt::format("this row has {} where the first has {}; make every row the "
                                   "same length, with 0 for the blank",
                                   counted(static_cast<std::int64_t>(row.size()), "tile"), width));
    }
  }
  check_board_size(static_cast<std::int64_t>(width), static_cast<std::int64_t>(rows.size()), where);
  return {static_cast<int>(width), static_cast<int>(rows.size())};
}

std::string tile_name(std::int64_t tile) {
  return tile == 0 ? "the blank (0)" : fmt::format("tile {}", tile);
}

TypedBoard checked_tiles(const TileRow& typed, Size size, const Location& where) {
  const auto count = static_cast<std::int64_t>(typed.size());
  std::vector<std::int64_t> numbers;
  for (const TypedTile& tile : typed) {
    numbers.push_back(tile.text == "_" ? 0 : parse_integer(tile.text).value_or(-1));
  }
  std::vector<std::string> missing;
  for (std::int64_t tile = 0; tile < count && missing.size() < 8; ++tile) {
    if (std::find(numbers.begin(), numbers.end(), tile) == numbers.end()) {
      missing.push_back(tile_name(tile));
    }
  }
  Errors errors;
  for (auto number = numbers.begin(); number != numbers.end(); ++number) {
    const TypedTile& tile = typed[static_cast<std::size_t>(number - numbers.begin())];
    const bool exists = *number >= 0 && *number < count;
    if (!exists || std::find(numbers.begin(), number, *number) != number) {
      errors.add(
          tile.where,
          fmt::format("{}, and {} {} missing; use each of 0 to {} once",
                      exists ? tile_name(*number) + " is repeated"
                             : in_quotes(tile.text) + " is not a tile of this board",
                      listing(missing, "and"), missing.size() == 1 ? "is" : "are", count - 1));
    }
  }
  errors.throw_if_any();
  return {size, trace::Board(numbers.begin(), numbers.end()), where};
}

}  // namespace

TypedBoard read_tiles(const Value& value) {
  std::vector<TileRow> rows;
  append_tile_rows(rows_of(value.text, value.where, true), rows);
  for (const Value& item : value.items) {
    std::vector<TileRow> parts;
    for (const Value& part : item.is_list() ? std::span(item.items) : std::span(&item, 1)) {
      append_tile_rows(
          std::vector<TextRow>{{part.text, part.where, item.is_scalar() && !item.is_string}},
          parts);
    }
    if (!parts.empty()) {
      rows.push_back(in_one_row(parts));
    }
  }
  return checked_tiles(in_one_row(rows), size_of_rows(rows, value.where), value.where);
}

TypedBoard read_tiles(const std::shared_ptr<const Source>& source) {
  std::vector<TileRow> rows;
  append_tile_rows(rows_of(source), rows);
  TileRow tiles = in_one_row(rows);
  const Location where = tiles.empty() ? Location{source, 1, 1} : tiles.front().where;
  const std::int64_t side = tiles.empty() ? 0 : parse_integer(tiles.front().text).value_or(0);
  const auto rest = static_cast<std::int64_t>(tiles.size()) - 1;
  const bool all_in_one_line =
      rows.size() == 1 && side > 0 && side <= max_board_side && side * side == rest;
  if (!all_in_one_line && (side == 0 || rows.front().size() > 1)) {
    return checked_tiles(tiles, size_of_rows(rows, where), where);
  }
  check_board_size(side, side, where);
  if (rest != side * side) {
    throw InputError(tiles[static_cast<std::size_t>(std::min(rest, side * side + 1))].where,
                     fmt::format("the file has {0} where a side of {1} needs {2}; list {2}, with 0 "
                                 "for the blank",
                                 counted(rest, "tile"), side, side * side));
  }
  tiles.erase(tiles.begin());
  return checked_tiles(tiles, {static_cast<int>(side), static_cast<int>(side)}, where);
}

Value tiles_value(const trace::Board& board, int width) {
  Value rows = Value::list();
  for (std::size_t square = 0; square < board.size(); ++square) {
    if (square % width == 0) {
      rows.items.push_back(Value::list());
    }
    rows.items.back().items.push_back(Value::integer(board[square]));
  }
  return rows;
}

}  // namespace pathreel::worlds
