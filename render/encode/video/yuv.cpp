#include "encode/video/yuv.hpp"

#include <cstddef>

namespace pathreel::encode {
namespace {

// BT.709's matrix, scaled to 219 and 224 steps, in 16 fractional bits. Each chroma row sums to
// zero, so that grey stays grey.

void convert_luma(const std::uint32_t* pixels, int count, std::uint8_t* luma) {
  for (int x = 0; x < count; ++x) {
    const std::uint32_t pixel = pixels[x];
    const std::uint32_t sum =
        11966 * (pixel >> 16U & 0xFFU) + 40254 * (pixel >> 8U & 0xFFU) + 4064 * (pixel & 0xFFU);
    luma[x] = static_cast<std::uint8_t>((sum + (33U << 15U)) >> 16U);
  }
}

void convert_chroma(const std::uint32_t* upper, const std::uint32_t* lower, int count, int step,
                    std::uint8_t* blues, std::uint8_t* reds) {
  for (int x = 0; x < count; ++x) {
    const auto sum = [&](std::uint32_t mask) {
      return static_cast<int>((upper[2 * x] & mask) + (upper[2 * x + 1] & mask) +
                              (lower[2 * x] & mask) + (lower[2 * x + 1] & mask));
    };
    const int outer = sum(0xFF00FFU);
    const int red = outer >> 16;
    const int green = sum(0xFF00U) >> 8;
    const int blue = outer & 0xFFFF;
    constexpr int centre = 257 << 17;
    blues[x * step] = (centre - 6596 * red - 22188 * green + 28784 * blue) >> 18;
    reds[x * step] = (centre + 28784 * red - 26145 * green - 2639 * blue) >> 18;
  }
}

}  // namespace

void convert_to_yuv(const Frame& frame, const Rect& area, const YuvPlanes& planes) {
  const Rect part = intersection(area, {0, 0, frame.size.width, frame.size.height});
  if (part.empty()) {
    return;
  }
  const int left = part.x / 2;
  const int pairs = (part.right() + 1) / 2 - left;
  for (std::ptrdiff_t row = part.y / 2; 2 * row < part.bottom(); ++row) {
    const std::uint32_t* upper = &frame.pixels[2 * (row * frame.size.width + left)];
    const std::uint32_t* lower = upper + frame.size.width;
    std::uint8_t* luma = planes.luma + 2 * (row * planes.luma_stride + left);
    convert_luma(upper, 2 * pairs, luma);
    convert_luma(lower, 2 * pairs, luma + planes.luma_stride);
    const std::ptrdiff_t chroma = row * planes.chroma_stride + left * planes.chroma_step;
    convert_chroma(upper, lower, pairs, planes.chroma_step, planes.blue + chroma,
                   planes.red + chroma);
  }
}

}  // namespace pathreel::encode
