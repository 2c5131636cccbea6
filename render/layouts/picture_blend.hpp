#pragma once

#include "canvas/picture.hpp"

namespace pathreel::paint {

canvas::Shape translucent(canvas::Shape shape, double opacity);

/// Adds a world whose search is fading away: `searched` at a share of 0, and `bare` at 1. If the
/// two show different cells of a grid, it adds `searched` as it is.
void add_fading_search(canvas::Picture& picture, canvas::Picture searched, canvas::Picture bare,
                       double share);

}  // namespace pathreel::paint
