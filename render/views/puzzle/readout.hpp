#pragma once

#include "views/puzzle/exhibit.hpp"
#include "views/puzzle/layout.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

/// The exhibit's title and figures, as far as they fit: in a column beside the board, with the goal
/// under them, or in a strip below it.
void paint_readout(canvas::Picture& picture, const Stage& stage, const worlds::Puzzle& puzzle,
                   const Layout& layout, const Exhibit& exhibit);

}  // namespace pathreel::paint::puzzles
