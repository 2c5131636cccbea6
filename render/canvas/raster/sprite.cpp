#include "canvas/raster/sprite.hpp"

#include <algorithm>
#include <cmath>

#include "canvas/images/image_reader.hpp"

namespace pathreel::canvas {
namespace {

void paint_stretched(cairo_t* cairo, cairo_surface_t* image, const Rect& rect) {
  const Size size = surface_size(image);
  cairo_save(cairo);
  cairo_translate(cairo, rect.x, rect.y);
  cairo_scale(cairo, 1.0 * rect.width / size.width, 1.0 * rect.height / size.height);
  cairo_set_source_surface(cairo, image, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
  cairo_rectangle(cairo, 0, 0, size.width, size.height);
  cairo_fill(cairo);
  cairo_restore(cairo);
}

/// Cairo averages at most 16 pixels each way, and past that loses thin lines. This shrinks the
/// image in stages until it is within that of `target`.
CairoSurface within_filter_reach(cairo_surface_t* image, Size target) {
  constexpr int reach = 16;
  constexpr int stage = 4;
  CairoSurface result(cairo_surface_reference(image));
  Size size = surface_size(image);
  while (size.width / reach > target.width || size.height / reach > target.height) {
    size = {(size.width + stage - 1) / stage, (size.height + stage - 1) / stage};
    CairoSurface smaller(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height));
    const CairoContext cairo(cairo_create(smaller.get()));
    paint_stretched(cairo.get(), result.get(), {0, 0, size.width, size.height});
    check_cairo(cairo_status(cairo.get()));
    result = std::move(smaller);
  }
  return result;
}

}  // namespace

void paint_fitted(cairo_t* cairo, cairo_surface_t* image, const Rect& rect) {
  if (rect.empty()) {
    return;
  }
  const Size size = surface_size(image);
  const double scale = std::min(1.0 * rect.width / size.width, 1.0 * rect.height / size.height);
  const int width = std::max(static_cast<int>(std::lround(size.width * scale)), 1);
  const int height = std::max(static_cast<int>(std::lround(size.height * scale)), 1);
  const Point corner{rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2};
  paint_stretched(cairo, within_filter_reach(image, {width, height}).get(),
                  {corner.x, corner.y, width, height});
}

Sprite::Sprite(const Image& image, const Rect& frame) : bounds_(intersection(image.rect, frame)) {
  if (bounds_.empty()) {
    return;
  }
  premultiplied_.resize(static_cast<std::size_t>(bounds_.width) * bounds_.height);
  const CairoSurface surface(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(premultiplied_.data()), CAIRO_FORMAT_ARGB32, bounds_.width,
      bounds_.height, 4 * bounds_.width));
  const CairoContext cairo(cairo_create(surface.get()));
  cairo_translate(cairo.get(), -bounds_.x, -bounds_.y);
  paint_fitted(cairo.get(), read_image_file(image.file).get(), image.rect);
  check_cairo(cairo_status(cairo.get()));
  cairo_surface_flush(surface.get());
}

void Sprite::draw(const Rect& area, Pixels& pixels) const {
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint32_t* over =
        &premultiplied_[static_cast<std::size_t>(y - bounds_.y) * bounds_.width + area.x -
                        bounds_.x];
    std::uint32_t* under = pixels.at(area.x, y);
    for (int x = 0; x < area.width; ++x) {
      under[x] = over[x] + blend(under[x], 0, over[x] >> 24U);
    }
  }
}

}  // namespace pathreel::canvas
