#pragma once

#include <cstdint>
#include <optional>

#include "search/core/vocabulary.hpp"
#include "search/settings.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/blank_moves.hpp"
#include "worlds/puzzle/search/tile_heuristic.hpp"

namespace pathreel::search {

/// A puzzle for iterative deepening: one board, on which moves are made and taken back.
/// It remembers nothing, and prunes only the move that undoes the last.
class PuzzleDescent {
 public:
  PuzzleDescent(const worlds::Puzzle& puzzle, const Settings& settings)
      : puzzle_(&puzzle),
        moves_(puzzle, settings.order),
        heuristic_(puzzle, puzzle.goal, settings.heuristic) {}

  /// Begins an iteration.
  Place start() {
    tiles_ = to_tiles(puzzle_->start);
    const int blank = blank_square(puzzle_->start);
    return {0, static_cast<Node>(blank), moves_.from(blank), 0, heuristic_.of(tiles_) * unit_cost};
  }

  std::optional<Place> make(const Place& parent, int move) {
    const auto blank = static_cast<int>(parent.square);
    const int square = moves_.after(blank, move);
    const Cost h = parent.h + heuristic_.slide(tiles_, square, blank) * unit_cost;
    const unsigned untried = moves_.from(square) & ~moves_.undoing(move);

    return Place{++made_, static_cast<Node>(square), untried, parent.g + unit_cost, h};
  }
  void take_back(const Place& child, const Place& parent) {
    tiles_[child.square] = tiles_[parent.square];
    tiles_[parent.square] = 0;
  }
  void enter(const Place& /*place*/) {}

  /// Each heuristic is zero there and nowhere else.
  [[nodiscard]] static bool is_goal(const Place& place) { return place.h == 0; }
  [[nodiscard]] static bool exhausted() { return false; }
  [[nodiscard]] static std::int64_t remembered() { return 0; }

  /// The board as it stands.
  [[nodiscard]] trace::Board board() const {
    return {tiles_.begin(), tiles_.begin() + static_cast<std::ptrdiff_t>(puzzle_->start.size())};
  }

 private:
  const worlds::Puzzle* puzzle_;
  BlankMoves moves_;
  TileHeuristic heuristic_;
  Tiles tiles_{};
  Node made_ = 0;
};

}  // namespace pathreel::search
