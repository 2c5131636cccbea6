// IDA* with Manhattan distance, against a loop that can do nothing but the 15-puzzle.

#include <fmt/format.h>

#include <array>
#include <cstdlib>

#include "runs.hpp"
#include "stopwatch.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::test {
namespace {

/// For a goal with the blank last.
class BareIdaStar {
 public:
  explicit BareIdaStar(const trace::Board& board) {
    for (int square = 0; square < 16; ++square) {
      tiles_[square] = board[square];
      for (int tile = 1; tile < 16; ++tile) {
        distances_[tile][square] =
            std::abs((tile - 1) % 4 - square % 4) + std::abs((tile - 1) / 4 - square / 4);
      }
    }
  }

  std::int64_t count_generated() {
    int h = 0;
    int blank = 0;
    for (int square = 0; square < 16; ++square) {
      h += distances_[tiles_[square]][square];
      blank = tiles_[square] == 0 ? square : blank;
    }
    for (int bound = h; !visit(blank, -1, bound, h);) {
      bound += 2;
    }
    return generated_;
  }

 private:
  bool visit(int blank, int previous, int moves_left, int h) {
    const auto go = [&](int square) {
      if (square == previous) {
        return false;
      }
      ++generated_;
      const int tile = tiles_[square];
      const int next_h = h + distances_[tile][blank] - distances_[tile][square];
      if (next_h >= moves_left) {
        return false;
      }
      tiles_[blank] = tile;
      const bool found = visit(square, blank, moves_left - 1, next_h);
      tiles_[square] = tile;
      return found;
    };
    return h == 0 || (blank >= 4 && go(blank - 4)) || (blank % 4 > 0 && go(blank - 1)) ||
           (blank % 4 < 3 && go(blank + 1)) || (blank < 12 && go(blank + 4));
  }

  std::array<int, 16> tiles_{};
  std::array<std::array<int, 16>, 16> distances_{};
  std::int64_t generated_ = 1;
};

bool compare() {
  constexpr int tries = 3;
  const worlds::Puzzle puzzle = board(4, {15, 3, 14, 12, 1, 0, 4, 8, 5, 7, 11, 2, 13, 9, 6, 10});
  std::int64_t theirs = 0;
  std::int64_t ours = 0;
  const double bare = millions_a_second(
      tries, [&] { return theirs = BareIdaStar(puzzle.start).count_generated(); });
  const double counted =
      millions_a_second(tries, [&] { return ours = result("idastar", puzzle).generated; });
  const double recorded =
      millions_a_second(tries, [&] { return run("idastar", puzzle).result.generated; });
  fmt::print(
      "IDA* on a 15-puzzle of {} generated nodes, in millions a second\n\n"
      "| bare loop | pathreel | ratio | recorded |\n| --- | --- | --- | --- |\n"
      "| {:.0f} | {:.0f} | {:.2f} | {:.0f} |\n",
      ours, bare, counted, counted / bare, recorded);
  return ours == theirs;
}

}  // namespace
}  // namespace pathreel::test

int main() {
  if (!pathreel::test::compare()) {
    fmt::print(stderr, "the two searches disagree on the count\n");
    return 1;
  }
  return 0;
}
