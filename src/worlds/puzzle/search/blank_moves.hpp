#pragma once

#include <array>
#include <vector>

#include "trace/world.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/search/directions.hpp"

namespace pathreel::search {

/// Up, left, right, down: the order in which the squares around the blank are read.
inline constexpr DirectionOrder default_blank_order{0, 2, 3, 1, 4, 5, 6, 7};

/// Where the blank can go from each square. Moves are numbered 0 to 3 in neighbour order.
class BlankMoves {
 public:
  BlankMoves(const worlds::Puzzle& puzzle, const DirectionOrder& order);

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
