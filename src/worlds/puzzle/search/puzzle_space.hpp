#pragma once

#include <array>
#include <cstdint>

#include "search/core/node_array.hpp"
#include "search/settings.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/blank_moves.hpp"
#include "worlds/puzzle/search/board_table.hpp"
#include "worlds/puzzle/search/tile_heuristic.hpp"

namespace pathreel::search {

/// A puzzle with the same face as GridSpace. Its nodes are boards, numbered as they appear.
class PuzzleSpace {
 public:
  PuzzleSpace(const worlds::Puzzle& puzzle, const Settings& settings);

  /// The boards numbered so far.
  [[nodiscard]] std::size_t size() const { return table_.size(); }
  [[nodiscard]] static Node start() { return 0; }
  /// Numbers the goal, for a search that starts from it too.
  Node goal();
  [[nodiscard]] bool is_goal(Node node) const { return table_.holds(node, goal_); }

  /// The move that undoes the last leads to the parent, which every search has marked.
  Edges neighbours(Node node, Side side = Side::forward);

  /// The heuristic of a board that this side has come to, towards the other end.
  [[nodiscard]] Cost estimate(Node node, Side side = Side::forward) const {
    return estimates_[index_of(side)][node] * unit_cost;
  }

  [[nodiscard]] trace::Board board(Node node) const;
  /// The blank's square on each board of a route.
  [[nodiscard]] Route blank_squares(Route route);

 private:
  void set_estimate(Node node, Side side, int moves);

  const worlds::Puzzle* puzzle_;
  BlankMoves moves_;
  BoardTable table_;
  BoardTable::Key goal_;
  std::array<TileHeuristic, 2> heuristics_;
  std::array<NodeArray<std::int16_t>, 2> estimates_;
  BoardTable::Key key_{};  ///< The board being expanded.
  Tiles tiles_{};
};

}  // namespace pathreel::search
