#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "canvas/picture.hpp"

namespace pathreel::canvas {

/// A shape with a coordinate or a width beyond this, or one that is no number, is not drawn.
inline constexpr double max_coordinate = 4e6;

inline bool in_range(double value) { return std::abs(value) <= max_coordinate; }
inline bool in_range(Vec point) { return in_range(point.x) && in_range(point.y); }

/// The pixels within `reach` of the box from `low` to `high`.
Rect pixels_near(Vec low, Vec high, double reach);

inline Rect moved(const Rect& rect, Point by) {
  return {rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

/// How much of each pixel of `window` a shape covers, from 0 to 255.
struct Mask {
  Rect window;
  int stride = 0;
  std::vector<std::uint8_t> coverage;

  [[nodiscard]] std::size_t bytes() const { return coverage.size(); }
};

/// A colour drawn through a mask. Where `rect` is larger than the mask, the mask's middle column
/// and row repeat, so that one small mask serves boxes of every size.
struct MaskStamp {
  std::shared_ptr<const Mask> mask;
  Rect rect;
  Color color;
};

constexpr std::uint32_t opaque_pixel(Color color) {
  return 0xFF000000U | std::uint32_t{color.red} << 16U | std::uint32_t{color.green} << 8U |
         color.blue;
}

/// `over` laid on `under` with an opacity from 0 to 255, rounded to the nearest.
constexpr std::uint32_t blend(std::uint32_t under, std::uint32_t over, std::uint32_t opacity) {
  const auto lanes = [opacity](std::uint32_t below, std::uint32_t above) {
    const std::uint32_t sum =
        (above & 0xFF00FFU) * opacity + (below & 0xFF00FFU) * (255 - opacity) + 0x800080U;
    return ((sum + ((sum >> 8U) & 0xFF00FFU)) >> 8U) & 0xFF00FFU;
  };
  return lanes(under, over) | lanes(under >> 8U, over >> 8U) << 8U;
}

/// Pixels whose colours are scaled by their opacity, which is full on any background. What an
/// operation does to a pixel never depends on the `area` that it is given, which is why redrawing a
/// part gives the same as drawing the whole.
class Pixels {
 public:
  explicit Pixels(Size size = {});

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const std::vector<std::uint32_t>& all() const { return pixels_; }
  std::uint32_t* at(int x, int y) {
    return pixels_.data() + static_cast<std::ptrdiff_t>(y) * size_.width + x;
  }

  // An `area` lies within the pixels, and may be empty.
  void fill(const Rect& area, std::uint32_t pixel);
  void press(const Mask& mask, const Rect& rect, Color color, const Rect& area);
  /// Lays `color` on `count` pixels of a row, each by its coverage.
  void cover(Point first, int count, Color color, const std::uint8_t* coverage);

 private:
  void tint(Point first, int count, Color color, std::uint8_t coverage);

  Size size_;
  std::vector<std::uint32_t> pixels_;
};

}  // namespace pathreel::canvas
