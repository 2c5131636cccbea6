#include "worlds/puzzle/search/puzzle_drawn_ends.hpp"

#include <numeric>

#include "worlds/puzzle/puzzle.hpp"
#include "worlds/search/drawn_ends.hpp"

namespace pathreel::worlds {

/// The tiles get new numbers on both boards, so the puzzle stays just as hard.
trace::SharedWorld puzzle_with_drawn_ends(const trace::World& world, std::uint64_t seed,
                                          bool /*keep_goal*/) {
  Puzzle puzzle = puzzle_of(world);
  Random random(seed);
  trace::Board unused(puzzle.start.size() - 1);
  std::iota(unused.begin(), unused.end(), std::uint8_t{1});
  trace::Board numbers{0};
  while (!unused.empty()) {
    numbers.push_back(random.take(unused));
  }
  for (trace::Board* board : {&puzzle.start, &puzzle.goal}) {
    for (std::uint8_t& tile : *board) {
      tile = numbers[tile];
    }
  }
  return trace::share(std::move(puzzle));
}

}  // namespace pathreel::worlds
