#include "canvas/raster/stamp_maker.hpp"

#include <algorithm>

#include "canvas/cairo.hpp"

namespace pathreel::canvas {
namespace {

/// A shape's fill and then its outline, where they show. `stamp` takes the outline's width, or 0.
template <typename Outlined, typename MakeStamp>
std::vector<MaskStamp> fill_and_outline(const Outlined& shape, MakeStamp stamp) {
  std::vector<MaskStamp> stamps;
  if (shape.fill.alpha != 0) {
    stamps.push_back(stamp(shape.fill, 0.0));
  }
  if (shape.outline.alpha != 0 && shape.outline_width > 0 && in_range(shape.outline_width)) {
    stamps.push_back(stamp(shape.outline, shape.outline_width));
  }
  return stamps;
}

}  // namespace

std::shared_ptr<const Mask> StampMaker::box_mask(Size size, double radius, double outline) {
  radius = radius > 0 ? std::min(radius, std::min(size.width, size.height) / 2.0) : 0;
  // Between its corners a box is the same all along, and a stamp stretches.
  const int least = 2 * static_cast<int>(std::ceil(std::max(radius, outline))) + 1;
  const Rect window{0, 0, std::min(size.width, least), std::min(size.height, least)};
  return boxes_.get({1.0 * window.width, 1.0 * window.height, radius, outline}, [&] {
    return make_mask(window, [&](cairo_t* cairo) {
      if (outline > 0) {
        add_box_outline(cairo, window, radius, outline);
      } else {
        add_box(cairo, window, radius);
      }
      cairo_fill(cairo);
    });
  });
}

std::shared_ptr<const Mask> StampMaker::circle_mask(Vec centre, double radius, double outline,
                                                    const Rect& window) {
  const std::array key{
      centre.x,           centre.y,           radius, outline, 1.0 * window.x, 1.0 * window.y,
      1.0 * window.width, 1.0 * window.height};
  return circles_.get(key, [&] {
    return make_mask(window, [&](cairo_t* cairo) {
      if (outline > 0) {
        add_circle_outline(cairo, centre, radius, outline);
      } else {
        add_circle(cairo, centre, radius);
      }
      cairo_fill(cairo);
    });
  });
}

std::vector<MaskStamp> StampMaker::stamps(const Box& box) {
  if (box.rect.empty()) {
    return {};
  }
  return fill_and_outline(box, [&](Color color, double outline) {
    return MaskStamp{box_mask({box.rect.width, box.rect.height}, box.radius, outline), box.rect,
                     color};
  });
}

std::vector<MaskStamp> StampMaker::stamps(const Circle& circle, const Rect& frame) {
  if (!in_range(circle.centre) || !in_range(circle.radius) || circle.radius <= 0) {
    return {};
  }
  // Circles that differ by whole pixels share a mask.
  const Point back{-static_cast<int>(std::floor(circle.centre.x)),
                   -static_cast<int>(std::floor(circle.centre.y))};
  const Vec centre{circle.centre.x + back.x, circle.centre.y + back.y};
  return fill_and_outline(circle, [&](Color color, double outline) {
    const Rect rect =
        intersection(pixels_near(circle.centre, circle.centre, circle.radius + outline / 2), frame);
    return MaskStamp{circle_mask(centre, circle.radius, outline, moved(rect, back)), rect, color};
  });
}

std::vector<MaskStamp> StampMaker::stamps(const Polygon& polygon, const Rect& frame) {
  if (polygon.corners.empty()) {
    return {};
  }
  Vec low = polygon.corners.front();
  Vec high = low;
  for (const Vec& corner : polygon.corners) {
    if (!in_range(corner)) {
      return {};
    }
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  return fill_and_outline(polygon, [&](Color color, double outline) {
    const Rect rect = intersection(pixels_near(low, high, outline / 2), frame);
    Mask mask = make_mask(rect, [&](cairo_t* cairo) {
      add_polyline(cairo, polygon.corners);
      cairo_close_path(cairo);
      if (outline > 0) {
        stroke_round(cairo, outline);
      } else {
        cairo_fill(cairo);
      }
    });
    return MaskStamp{std::make_shared<const Mask>(std::move(mask)), rect, color};
  });
}

}  // namespace pathreel::canvas
