#pragma once

#include <cstdint>
#include <span>

#include "base/geometry.hpp"

namespace pathreel {

/// A view of opaque pixels, valid until its source makes the next frame.
struct Frame {
  Size size;
  std::span<const std::uint32_t> pixels;  ///< 0xFFRRGGBB, row by row without padding.
  std::span<const Rect> damage;           ///< Covers all that differs from the frame made before.
};

}  // namespace pathreel
