#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "trace/world.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::search {

/// A board that is being worked on. Wider than a byte, because a store to a byte may alias
/// anything and makes the compiler reload all that it holds.
using TileArray = std::array<std::uint16_t, 256>;

TileArray to_tiles(const trace::Board& board);
int blank_square(const trace::Board& board);

/// An estimate of the moves from a board to one target. None overestimates.
class TileHeuristic {
 public:
  TileHeuristic(const worlds::Puzzle& puzzle, const trace::Board& target, std::string_view name);

  [[nodiscard]] int of(const TileArray& tiles) const;

  /// Slides the tile on `from` onto the blank, and returns by how much the estimate changed.
  int slide(TileArray& tiles, int from, int blank) const {
    const int tile = tiles[from];
    const int* costs = &costs_[tile * squares_];
    const int change =
        costs[blank] - costs[from] + (conflicts_ ? conflict_change(tiles, from, blank) : 0);
    tiles[blank] = tile;
    tiles[from] = 0;
    return change;
  }

 private:
  [[nodiscard]] int row_conflicts(const TileArray& tiles, int row) const;
  [[nodiscard]] int column_conflicts(const TileArray& tiles, int column) const;
  int conflict_change(TileArray& tiles, int from, int blank) const;

  int width_;
  int height_;
  int squares_;
  bool conflicts_;
  std::vector<Point> points_;  ///< Of each square.
  std::vector<Point> homes_;   ///< Of each tile. The blank has none.
  std::vector<int> costs_;     ///< Of each tile on each square.
};

}  // namespace pathreel::search
