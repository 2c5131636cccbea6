#pragma once

#include <cstdint>

#include "base/location.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::search {

/// Beyond this, proving that a large board has no shorter solution takes too long.
inline constexpr int max_proven_depth = 50;

/// A board of the puzzle's size whose shortest solution has just `depth` moves, drawn from the
/// seed. If there is none, that is an InputError at `where`.
trace::Board board_at_depth(worlds::Puzzle puzzle, int depth, std::uint64_t seed,
                            const Location& where);

}  // namespace pathreel::search
