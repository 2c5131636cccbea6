#include "worlds/puzzle/search/fewest_moves.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <vector>

#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/blank_moves.hpp"
#include "worlds/puzzle/search/tile_heuristic.hpp"

namespace pathreel::search {
namespace {

/// A BFS from the goal, which goes on only as far as it is asked to.
class DistanceTable {
 public:
  DistanceTable() = default;
  explicit DistanceTable(const worlds::Puzzle& puzzle) : width_(puzzle.width), goal_(puzzle.goal) {
    std::size_t boards = 1;
    for (std::size_t count = 2; count <= goal_.size(); ++count) {
      boards *= count;
    }
    distances_.assign(boards, unknown);
    queue_.push_back(small(goal_));
    distances_[rank(queue_.front())] = 0;
  }

  [[nodiscard]] bool serves(const worlds::Puzzle& puzzle) const {
    return puzzle.width == width_ && puzzle.goal == goal_;
  }

  int distance(const worlds::Puzzle& puzzle) {
    const BlankMoves moves(puzzle, default_blank_order);
    const std::size_t wanted = rank(small(puzzle.start));
    while (distances_[wanted] == unknown && head_ < queue_.size()) {
      expand_next(moves);
    }
    return distances_[wanted];
  }

  /// The boards that are `depth` moves from the goal; if there are none, the farthest.
  std::vector<trace::Board> level(const worlds::Puzzle& puzzle, int depth) {
    const BlankMoves moves(puzzle, default_blank_order);
    const auto depth_of = [&](const Small& board) -> int { return distances_[rank(board)]; };
    while (head_ < queue_.size() && depth_of(queue_[head_]) < depth) {
      expand_next(moves);
    }
    depth = std::min(depth, depth_of(queue_.back()));
    std::vector<trace::Board> boards;
    for (auto board = std::ranges::lower_bound(queue_, depth, {}, depth_of);
         board != queue_.end() && depth_of(*board) == depth; ++board) {
      boards.emplace_back(board->begin(), board->begin() + std::ssize(goal_));
    }
    return boards;
  }

 private:
  using Small = std::array<std::uint8_t, max_tabled_squares>;
  static constexpr std::uint8_t unknown = 255;

  static Small small(const trace::Board& board) {
    Small copy{};
    std::copy(board.begin(), board.end(), copy.begin());
    return copy;
  }

  void expand_next(const BlankMoves& moves) {
    const Small board = queue_[head_++];
    const int distance = distances_[rank(board)];
    const auto blank = static_cast<int>(std::find(board.begin(), board.end(), 0) - board.begin());
    for (unsigned left = moves.from(blank); left != 0; left &= left - 1) {
      Small next = board;
      std::swap(next[blank], next[moves.after(blank, std::countr_zero(left))]);
      if (std::uint8_t& known = distances_[rank(next)]; known == unknown) {
        known = distance + 1;
        queue_.push_back(next);
      }
    }
  }

  /// Its place among all permutations.
  [[nodiscard]] std::size_t rank(const Small& board) const {
    std::size_t rank = 0;
    unsigned seen = 0;
    for (std::size_t square = 0; square < goal_.size(); ++square) {
      const int smaller_later = board[square] - std::popcount(seen & ((1U << board[square]) - 1));
      rank = rank * (goal_.size() - square) + smaller_later;
      seen |= 1U << board[square];
    }
    return rank;
  }

  int width_ = 0;
  trace::Board goal_;
  std::vector<std::uint8_t> distances_;
  std::vector<Small> queue_;
  std::size_t head_ = 0;
};

DistanceTable& table_for(const worlds::Puzzle& puzzle) {
  thread_local DistanceTable table;
  if (!table.serves(puzzle)) {
    table = DistanceTable(puzzle);
  }
  return table;
}

}  // namespace

bool solvable(const worlds::Puzzle& puzzle) {
  // Each move is one swap and takes the blank one square, so the two counts have the same parity.
  trace::Board board = puzzle.start;
  int swaps = 0;
  for (std::size_t square = 0; square < board.size(); ++square) {
    if (board[square] != puzzle.goal[square]) {
      std::swap(board[square], *std::find(board.begin(), board.end(), puzzle.goal[square]));
      ++swaps;
    }
  }
  const int from = blank_square(puzzle.start);
  const int to = blank_square(puzzle.goal);
  const int squares_apart = std::abs(from % puzzle.width - to % puzzle.width) +
                            std::abs(from / puzzle.width - to / puzzle.width);
  return (swaps + squares_apart) % 2 == 0;
}

int fewest_moves(const worlds::Puzzle& puzzle) { return table_for(puzzle).distance(puzzle); }

std::vector<trace::Board> boards_at_depth(const worlds::Puzzle& puzzle, int depth) {
  return table_for(puzzle).level(puzzle, depth);
}

}  // namespace pathreel::search
