#pragma once

#include "views/grid/grid_frame.hpp"

namespace pathreel::paint::grids {

/// Rings round the cells that a cue points at.
void add_highlights(const GridFrame& frame);

/// A ring round each cell that has joined the frontier or been improved in this step.
void add_newest(const GridFrame& frame);

/// A dashed outline on each cell that the caption passes over.
void add_passed_over(const GridFrame& frame);

/// The letter of a quiz's choice, in the middle of a badge.
void add_choice_letter(const GridFrame& frame, std::size_t choice, Rect badge);
/// The letter of each choice on its cell, or beside it if the cell is too small.
void add_choice_letters(const GridFrame& frame);

/// Where the camera shows no goal, a mark at its edge that points to the nearest.
void add_goal_pointer(const GridFrame& frame);

}  // namespace pathreel::paint::grids
