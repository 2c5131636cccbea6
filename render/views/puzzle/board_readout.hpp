#pragma once

#include "views/puzzle/puzzle_layout.hpp"
#include "views/puzzle/shown_board.hpp"

namespace pathreel::paint::puzzles {

/// The board's title and figures, as far as they fit: in a column beside the board, with the goal
/// under them, or in a strip below it.
void paint_readout(canvas::Picture& picture, const SceneContext& context,
                   const worlds::Puzzle& puzzle, const PuzzleLayout& layout,
                   const ShownBoard& shown);

}  // namespace pathreel::paint::puzzles
