#pragma once

#include <span>
#include <vector>

#include "canvas/picture.hpp"

namespace pathreel::canvas {

inline constexpr int unpaired = -1;

/// For each item of `after`, the index of the item of `before` that it most likely is, or
/// `unpaired`. The indices rise, so paired items keep their order. A pair may still differ.
std::vector<int> pair_items(std::span<const Item> before, std::span<const Item> after);

}  // namespace pathreel::canvas
