#pragma once

#include <vector>

#include "paint/stage.hpp"

namespace pathreel::paint {

/// The look's course footer and logo along the bottom of `area`, which loses the room they take.
std::vector<canvas::Shape> lay_out_footer(const Stage& stage, Rect& area);

}  // namespace pathreel::paint
