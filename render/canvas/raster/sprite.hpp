#pragma once

#include <cstdint>
#include <vector>

#include "canvas/cairo.hpp"

namespace pathreel::canvas {

/// Paints `image` in the middle of `rect`, as large as fits.
void paint_fitted(cairo_t* cairo, cairo_surface_t* image, const Rect& rect);

/// An `Image`, scaled once.
class Sprite {
 public:
  /// Keeps only the part within `frame`.
  Sprite(const Image& image, const Rect& frame);

  [[nodiscard]] const Rect& bounds() const { return bounds_; }
  /// `area` lies within the bounds.
  void draw(const Rect& area, Pixels& pixels) const;

 private:
  Rect bounds_;
  std::vector<std::uint32_t> premultiplied_;
};

}  // namespace pathreel::canvas
