#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "search/core/nodes.hpp"
#include "search/core/settings.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/blank_moves.hpp"
#include "worlds/puzzle/search/tile_heuristic.hpp"

namespace pathreel::search {

/// A puzzle for iterative deepening: one board, on which moves are made and taken back.
/// It remembers nothing, and prunes only the move that undoes the last.
class PuzzleDescent {
 public:
  struct Visit {
    Node node = no_node;
    Node square = 0;       ///< Where the blank is.
    unsigned untried = 0;  ///< A bit for each move still to be made from here.
    Cost g = 0;
    Cost h = 0;
  };

  PuzzleDescent(const worlds::Puzzle& puzzle, const Settings& settings)
      : puzzle_(&puzzle),
        moves_(puzzle, direction_order(settings.order)),
        heuristic_(puzzle, puzzle.goal, settings.heuristic) {}

  /// Begins an iteration.
  Visit start() {
    tiles_ = to_tiles(puzzle_->start);
    const int blank = blank_square(puzzle_->start);
    return {0, static_cast<Node>(blank), moves_.from(blank), 0, heuristic_.of(tiles_) * unit_cost};
  }

  [[nodiscard]] static bool has_untried(const Visit& visit) { return visit.untried != 0; }
  std::optional<Visit> try_next(Visit& parent) {
    const int move = std::countr_zero(parent.untried);
    parent.untried &= parent.untried - 1;
    const auto blank = static_cast<int>(parent.square);
    const int square = moves_.after(blank, move);
    const Cost h = parent.h + heuristic_.slide(tiles_, square, blank) * unit_cost;
    const unsigned untried = moves_.from(square) & ~moves_.undoing(move);

    return Visit{++made_, static_cast<Node>(square), untried, parent.g + unit_cost, h};
  }
  void take_back(const Visit& child, const Visit& parent) {
    tiles_[child.square] = tiles_[parent.square];
    tiles_[parent.square] = 0;
  }
  void enter(const Visit& /*visit*/) {}

  /// Each heuristic is zero on the goal and nowhere else.
  [[nodiscard]] static bool is_goal(const Visit& visit) { return visit.h == 0; }
  /// Boards are not kept, so a route lists the squares of the blank.
  [[nodiscard]] static Node in_route(const Visit& visit) { return visit.square; }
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
  TileArray tiles_{};
  Node made_ = 0;
};

}  // namespace pathreel::search
