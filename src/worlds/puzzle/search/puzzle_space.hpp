#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "search/core/node_array.hpp"
#include "search/core/settings.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/blank_moves.hpp"
#include "worlds/puzzle/search/board_table.hpp"
#include "worlds/puzzle/search/puzzle_descent.hpp"
#include "worlds/puzzle/search/tile_heuristic.hpp"

namespace pathreel::search {

/// A puzzle as one search sees it. Its nodes are boards, numbered as they appear.
class PuzzleSpace {
 public:
  /// The puzzle and the settings must outlive it.
  PuzzleSpace(const worlds::Puzzle& puzzle, const Settings& settings);

  /// The boards numbered so far.
  [[nodiscard]] std::size_t size() const { return table_.size(); }
  [[nodiscard]] static Node start() { return 0; }
  /// Numbers the goal, for a search that starts from it too.
  std::array<Node, 1> goals();
  [[nodiscard]] bool is_goal(Node node) const { return table_.holds(node, goal_); }

  /// They include the parent.
  FewEdges<4> neighbours(Node node, Side side = Side::forward);

  /// The heuristic of a board that this side has come to, towards the other end.
  [[nodiscard]] Cost estimate(Node node, Side side = Side::forward) const {
    return estimates_[index_of(side)][node] * unit_cost;
  }

  /// For iterative deepening, which numbers nodes in its own way. The space keeps the descent, so
  /// that `board` and `blank_squares` can answer for it.
  friend PuzzleDescent& descend(PuzzleSpace& space, bool /*informed*/) {
    return space.descent_.emplace(*space.puzzle_, *space.settings_);
  }

  /// In a descent, `node` must be the latest one.
  [[nodiscard]] trace::Board board(Node node) const;
  /// The blank's square on each board of a route.
  [[nodiscard]] Route blank_squares(Route route);

 private:
  void set_estimate(Node node, Side side, int moves);

  const worlds::Puzzle* puzzle_;
  const Settings* settings_;
  std::optional<PuzzleDescent> descent_;
  BlankMoves moves_;
  BoardTable table_;
  BoardTable::Key goal_;
  std::array<TileHeuristic, 2> heuristics_;
  std::array<NodeArray<std::int16_t>, 2> estimates_;
  BoardTable::Key key_{};  ///< The board being expanded.
  TileArray tiles_{};
};

}  // namespace pathreel::search
