#pragma once

#include <cstdint>

#include "base/frame.hpp"

namespace pathreel::encode {

/// A 4:2:0 picture in someone else's memory.
struct YuvPlanes {
  std::uint8_t* luma;
  std::uint8_t* blue;
  std::uint8_t* red;
  int luma_stride;
  int chroma_stride;
  int chroma_step;  ///< From one sample to the next: 2 where blue and red share a plane.
};

/// Converts `area` of an even-sized frame to limited-range BT.709, in whole 2 x 2 blocks.
void convert_to_yuv(const Frame& frame, const Rect& area, const YuvPlanes& planes);

}  // namespace pathreel::encode
