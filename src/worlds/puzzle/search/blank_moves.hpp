#pragma once

#include <array>
#include <vector>

#include "search/directions.hpp"
#include "trace/world.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::search {

/// Where the blank can go from each square. Moves are numbered 0 to 3 in neighbour order.
class BlankMoves {
 public:
  BlankMoves(const worlds::Puzzle& puzzle, const Order& order);

  /// A bit for each move that stays on the board.
  [[nodiscard]] unsigned from(int square) const { return allowed_[square]; }
  [[nodiscard]] int after(int square, int move) const { return square + offsets_[move]; }
  /// The bit of the move that undoes this one.
  [[nodiscard]] unsigned undoing(int move) const { return undoing_[move]; }

 private:
  std::array<int, straight_directions> offsets_{};
  std::array<unsigned, straight_directions> undoing_{};
  std::vector<unsigned> allowed_;
};

}  // namespace pathreel::search
