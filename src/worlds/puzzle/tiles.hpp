#pragma once

#include <memory>
#include <string>

#include <cstdint>
#include "base/value.hpp"
#include "trace/world.hpp"

namespace pathreel::worlds {

inline constexpr int max_board_side = 16;
inline constexpr int max_shuffle = 1'000'000;
inline constexpr std::uint64_t max_puzzle_file_bytes = 100'000;

/// A board as it was typed. Every tile is there once.
struct TypedBoard {
  Size size;
  trace::Board board;
  Location where;
};

/// A list of rows, a block of rows, one line with `/` between rows, or all of a square board's
/// tiles in one row. A fault is an InputError that names the row or the tile.
TypedBoard read_tiles(const Value& value);
/// A file in Princeton's format, the side and then the tiles, or of rows alone.
TypedBoard read_tiles(const std::shared_ptr<const Source>& source);

/// A list of rows, each a list of tiles.
Value tiles_value(const trace::Board& board, int width);

}  // namespace pathreel::worlds
