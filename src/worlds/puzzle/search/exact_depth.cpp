#include "worlds/puzzle/search/exact_depth.hpp"

#include <fmt/format.h>

#include <bit>
#include <set>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "worlds/puzzle/search/blank_moves.hpp"
#include "worlds/puzzle/search/fewest_moves.hpp"
#include "worlds/puzzle/search/tile_heuristic.hpp"
#include "worlds/random.hpp"

namespace pathreel::search {
namespace {

/// Walks from the goal at random, by moves that each make the shortest solution one move longer.
class OutwardWalk {
 public:
  OutwardWalk(const worlds::Puzzle& puzzle, std::uint64_t seed)
      : moves_(puzzle, default_blank_order),
        heuristic_(puzzle, puzzle.goal, "linear-conflict"),
        random_(seed) {}

  /// Takes a board that is `depth` moves from the goal on to one that is `wanted` moves away.
  /// False, with the board as it was, if every way on ends before that.
  bool go_on(trace::Board& board, int depth, int wanted) {
    if (depth == wanted) {
      return true;
    }
    const int blank = blank_square(board);
    std::vector<int> squares;
    for (unsigned left = moves_.from(blank); left != 0; left &= left - 1) {
      squares.push_back(moves_.after(blank, std::countr_zero(left)));
    }
    while (!squares.empty()) {
      const int square = random_.take(squares);
      std::swap(board[blank], board[square]);
      // A move changes the distance by just 1, so a board that is not nearer is farther.
      TileArray tiles = to_tiles(board);
      if (tried_.insert(board).second &&
          !solves(tiles, square, blank, heuristic_.of(tiles), depth - 1) &&
          go_on(board, depth + 1, wanted)) {
        return true;
      }
      std::swap(board[blank], board[square]);
    }
    return false;
  }

  /// The walk must not return to where it began.
  void avoid(const trace::Board& board) { tried_.insert(board); }

 private:
  /// Whether so many `moves` can reach the goal, unless the first takes the blank back to `came`.
  bool solves(TileArray& tiles, int blank, int came, int h, int moves) {
    if (h == 0 || h > moves) {
      return h <= moves;
    }
    if (++visits_ % 65'536 == 0) {
      check_interrupt();
    }
    bool solved = false;
    for (unsigned left = moves_.from(blank); left != 0 && !solved; left &= left - 1) {
      if (const int square = moves_.after(blank, std::countr_zero(left)); square != came) {
        const int next_h = h + heuristic_.slide(tiles, square, blank);
        solved = solves(tiles, square, blank, next_h, moves - 1);
        std::swap(tiles[square], tiles[blank]);
      }
    }
    return solved;
  }

  BlankMoves moves_;
  TileHeuristic heuristic_;
  worlds::Random random_;
  std::set<trace::Board> tried_;
  std::uint64_t visits_ = 0;
};

}  // namespace

trace::Board board_at_depth(worlds::Puzzle puzzle, int depth, std::uint64_t seed,
                            const Location& where) {
  const std::string size = fmt::format("{}x{}", puzzle.width, puzzle.height);
  if (puzzle.goal.size() <= max_tabled_squares) {
    puzzle.start = worlds::Random(seed).pick(boards_at_depth(puzzle, depth));
    if (const int most = fewest_moves(puzzle); most < depth) {
      throw InputError(where, fmt::format("no {} board is more than {} moves from this goal; lower "
                                          "depth, or use a larger size",
                                          size, most));
    }
    return puzzle.start;
  }
  OutwardWalk walk(puzzle, seed);
  trace::Board board = puzzle.goal;
  walk.avoid(board);
  if (!walk.go_on(board, 0, depth)) {
    throw InputError(where, fmt::format("no {} board is so far from this goal; lower depth", size));
  }
  return board;
}

}  // namespace pathreel::search
