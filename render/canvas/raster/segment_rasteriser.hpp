#pragma once

#include <cstdint>
#include <vector>

#include "canvas/picture.hpp"
#include "canvas/raster/damage_map.hpp"
#include "canvas/raster/pixels.hpp"

namespace pathreel::canvas {

/// Adds, within `clip`, each piece whose shade differs. Both have the same pieces.
void damage_changed_shades(const Segments& before, const Segments& after, const Rect& clip,
                           DamageMap& damage);

/// Knows which pieces of some `Segments` cover each pixel, so that drawing needs no geometry.
class SegmentRasteriser {
 public:
  /// Keeps only the pixels within `frame`.
  SegmentRasteriser(const Segments& segments, const Rect& frame);

  [[nodiscard]] const Rect& bounds() const { return bounds_; }
  /// `area` lies within the bounds.
  void draw(const Segments& segments, const Rect& area, Pixels& pixels) const;

 private:
  struct Cover {
    std::uint32_t piece = 0;
    std::uint8_t coverage = 0;
  };

  [[nodiscard]] std::size_t index_of(int x, int y) const {
    return static_cast<std::size_t>(y - bounds_.y) * bounds_.width + (x - bounds_.x);
  }

  Rect bounds_;
  std::vector<std::uint32_t> starts_;  ///< Where each pixel's covers begin, and the end.
  std::vector<Cover> covers_;
};

}  // namespace pathreel::canvas
