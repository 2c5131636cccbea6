#pragma once

#include "paint/stage.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

/// Why the start cannot reach the goal, in the longest wording that fits in `box`.
std::vector<canvas::Text> explain_parity(const Stage& stage, const worlds::Puzzle& puzzle,
                                         Rect box);

}  // namespace pathreel::paint::puzzles
