#pragma once

#include "paint/puzzle/exhibit.hpp"
#include "paint/puzzle/layout.hpp"

namespace pathreel::paint::puzzles {

/// The exhibit's title and figures, as far as they fit: in a column beside the board, with the goal
/// under them, or in a strip below it.
void paint_readout(canvas::Picture& picture, const Stage& stage, const trace::Puzzle& puzzle,
                   const Layout& layout, const Exhibit& exhibit);

}  // namespace pathreel::paint::puzzles
