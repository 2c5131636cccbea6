#pragma once

#include "paint/scene_context.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

/// Where the parts of a puzzle's view go. A part without room is empty.
struct PuzzleLayout {
  Rect board;
  Rect readout;  ///< The title and figures of the board.
  bool readout_beside = false;
  Rect search;  ///< The tree or the chart, or why there is no solution.
  Rect notice;  ///< For the notice that steps are no longer recorded, if there is no chart.
};

enum class Parts : std::uint8_t { board, board_and_readout, all, board_and_reason };

PuzzleLayout lay_out(const SceneContext& context, const worlds::Puzzle& puzzle, Rect area,
                     Parts parts, bool sampled);

}  // namespace pathreel::paint::puzzles
