#include "worlds/puzzle/search/blank_moves.hpp"

#include <algorithm>

#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::search {

BlankMoves::BlankMoves(const worlds::Puzzle& puzzle, const DirectionOrder& order)
    : allowed_(puzzle.start.size()) {
  int move = 0;
  for (const std::uint8_t direction : order) {
    if (direction >= straight_directions) {
      continue;
    }
    const Point step = directions[direction].step;
    offsets_[move] = step.y * puzzle.width + step.x;
    for (int square = 0; square < puzzle.width * puzzle.height; ++square) {
      const int x = square % puzzle.width + step.x;
      const int y = square / puzzle.width + step.y;
      if (x >= 0 && y >= 0 && x < puzzle.width && y < puzzle.height) {
        allowed_[square] |= 1U << move;
      }
    }
    ++move;
  }
  for (move = 0; move < straight_directions; ++move) {
    const auto back = std::find(offsets_.begin(), offsets_.end(), -offsets_[move]);
    undoing_[move] = 1U << (back - offsets_.begin());
  }
}

}  // namespace pathreel::search
