#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/geometry.hpp"

namespace pathreel {

/// A view of pixels, valid until its source makes the next frame.
struct Frame {
  Size size;
  std::span<const std::uint32_t> pixels;  ///< 0xFFRRGGBB, row by row without padding.
  std::span<const Rect> damage;           ///< Covers all that differs from the frame made before.
  bool has_alpha = false;  ///< The top byte is then an opacity, which the colours are scaled by.
};

/// A pixel of a frame with alpha, as PNG and WebP store it: its colours are not scaled.
constexpr std::uint32_t with_straight_alpha(std::uint32_t pixel) {
  const std::uint32_t alpha = pixel >> 24U;
  if (alpha == 0 || alpha == 255) {
    return pixel;
  }
  const auto channel = [&](unsigned shift) {
    return std::min(((pixel >> shift & 255U) * 255 + alpha / 2) / alpha, 255U) << shift;
  };
  return alpha << 24U | channel(16) | channel(8) | channel(0);
}

}  // namespace pathreel
