#pragma once

#include <cstddef>
#include <vector>

#include "trace/world.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::search {

/// Whether moves can turn the start into the goal, by parity.
bool solvable(const worlds::Puzzle& puzzle);

inline constexpr std::size_t max_tabled_squares = 9;

/// The fewest moves that solve a solvable board of up to `max_tabled_squares`, from a backward BFS
/// that shares no code with the algorithms it judges. Each thread keeps its last table.
int fewest_moves(const worlds::Puzzle& puzzle);

/// From the same table, every board that is just `depth` moves from the puzzle's goal. If none is
/// so far, the farthest.
std::vector<trace::Board> boards_at_depth(const worlds::Puzzle& puzzle, int depth);

}  // namespace pathreel::search
