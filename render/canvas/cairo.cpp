#include "canvas/cairo.hpp"

#include <algorithm>
#include <numbers>
#include <string>

#include "base/error.hpp"

namespace pathreel::canvas {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;

/// With `left` and `right` swapped it winds the other way, and so cuts a hole.
void add_rounded(cairo_t* cairo, double left, double top, double right, double bottom,
                 double radius) {
  radius = std::min({radius, std::abs(right - left) / 2, (bottom - top) / 2});
  if (!(radius > 0)) {
    cairo_rectangle(cairo, left, top, right - left, bottom - top);
    return;
  }
  const bool hole = right < left;
  const double inward = hole ? -radius : radius;
  const auto corner = [&](double x, double y, int quarter) {
    if (hole) {
      cairo_arc_negative(cairo, x, y, radius, (2 - quarter) * quarter_turn,
                         (1 - quarter) * quarter_turn);
    } else {
      cairo_arc(cairo, x, y, radius, quarter * quarter_turn, (quarter + 1) * quarter_turn);
    }
  };
  cairo_new_sub_path(cairo);
  corner(right - inward, bottom - radius, 0);
  corner(left + inward, bottom - radius, 1);
  corner(left + inward, top + radius, 2);
  corner(right - inward, top + radius, 3);
  cairo_close_path(cairo);
}

}  // namespace

void check_cairo(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) {
    throw WorkError(std::string("cannot draw: ") + cairo_status_to_string(status));
  }
}

Mask make_mask(const Rect& window, const std::function<void(cairo_t*)>& draw) {
  if (window.empty()) {
    return {};
  }
  Mask mask{window, cairo_format_stride_for_width(CAIRO_FORMAT_A8, window.width), {}};
  if (mask.stride < 0) {
    check_cairo(CAIRO_STATUS_INVALID_SIZE);
  }
  mask.coverage.resize(static_cast<std::size_t>(mask.stride) * window.height);
  const CairoSurface surface(cairo_image_surface_create_for_data(
      mask.coverage.data(), CAIRO_FORMAT_A8, window.width, window.height, mask.stride));
  const CairoContext cairo(cairo_create(surface.get()));
  cairo_translate(cairo.get(), -window.x, -window.y);
  cairo_set_tolerance(cairo.get(), 0.02);
  draw(cairo.get());
  check_cairo(cairo_status(cairo.get()));
  cairo_surface_flush(surface.get());
  return mask;
}

void add_box(cairo_t* cairo, const Rect& rect, double radius) {
  add_rounded(cairo, rect.x, rect.y, rect.right(), rect.bottom(), radius);
}

void add_box_outline(cairo_t* cairo, const Rect& rect, double radius, double width) {
  add_box(cairo, rect, radius);
  if (2 * width < std::min(rect.width, rect.height)) {
    add_rounded(cairo, rect.right() - width, rect.y + width, rect.x + width, rect.bottom() - width,
                radius - width);
  }
}

void add_circle(cairo_t* cairo, Vec centre, double radius) {
  cairo_new_sub_path(cairo);
  cairo_arc(cairo, centre.x, centre.y, radius, 0, 4 * quarter_turn);
  cairo_close_path(cairo);
}

void add_circle_outline(cairo_t* cairo, Vec centre, double radius, double width) {
  add_circle(cairo, centre, radius + width / 2);
  if (radius > width / 2) {
    cairo_new_sub_path(cairo);
    cairo_arc_negative(cairo, centre.x, centre.y, radius - width / 2, 4 * quarter_turn, 0);
    cairo_close_path(cairo);
  }
}

void add_polyline(cairo_t* cairo, const std::vector<Vec>& points) {
  cairo_new_sub_path(cairo);
  for (const Vec& point : points) {
    cairo_line_to(cairo, point.x, point.y);
  }
  if (points.size() == 1) {
    cairo_close_path(cairo);  // Its round cap is a dot.
  }
}

void stroke_round(cairo_t* cairo, double width) {
  cairo_set_line_width(cairo, width);
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
  cairo_stroke(cairo);
}

}  // namespace pathreel::canvas
