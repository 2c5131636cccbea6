#pragma once

#include "views/world_view.hpp"

namespace pathreel::paint {

/// A sliding puzzle: the board being expanded beside the shape of the search, and then the
/// solution's tiles as they slide. The bare layout has the board alone.
std::unique_ptr<WorldView> make_puzzle_view(const Stage& stage, std::size_t panel, Rect area,
                                            ViewOptions options);

}  // namespace pathreel::paint
