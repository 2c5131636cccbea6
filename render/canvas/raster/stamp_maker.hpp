#pragma once

#include <array>
#include <vector>

#include "canvas/cache.hpp"
#include "canvas/picture.hpp"
#include "canvas/raster/pixels.hpp"

namespace pathreel::canvas {

/// Turns shapes into stamps, back to front. Cairo draws each mask once, whatever is damaged.
class StampMaker {
 public:
  std::vector<MaskStamp> stamps(const Box& box);
  // Only the part within `frame` is sure to be drawn.
  std::vector<MaskStamp> stamps(const Circle& circle, const Rect& frame);
  static std::vector<MaskStamp> stamps(const Polygon& polygon, const Rect& frame);

  /// For a stamp of `size`: the box's inside if `outline` is 0, else an outline of that width.
  std::shared_ptr<const Mask> box_mask(Size size, double radius, double outline);
  /// The same for a circle, of which `window` is kept.
  std::shared_ptr<const Mask> circle_mask(Vec centre, double radius, double outline,
                                          const Rect& window);

 private:
  static constexpr std::size_t budget = 8 << 20;

  Cache<std::array<double, 4>, Mask> boxes_{budget};
  Cache<std::array<double, 8>, Mask> circles_{budget};
};

}  // namespace pathreel::canvas
