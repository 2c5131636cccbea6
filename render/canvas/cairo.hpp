#pragma once

#include <cairo.h>

#include <functional>

#include "base/handle.hpp"
#include "canvas/picture.hpp"
#include "canvas/raster/pixels.hpp"

namespace pathreel::canvas {

using CairoSurface = Handle<cairo_surface_t, cairo_surface_destroy>;
using CairoContext = Handle<cairo_t, cairo_destroy>;

/// Cairo's errors are sticky and silent: this turns one into a WorkError.
void check_cairo(cairo_status_t status);

/// What `draw` covers of `window`.
Mask make_mask(const Rect& window, const std::function<void(cairo_t*)>& draw);

// These add to the current path, so that pixels and vector files share their geometry.

void add_box(cairo_t* cairo, const Rect& rect, double radius);
/// The band of `width` just inside the box's edge, to be filled.
void add_box_outline(cairo_t* cairo, const Rect& rect, double radius, double width);
void add_circle(cairo_t* cairo, Vec centre, double radius);
/// The band of `width` centred on the circle, to be filled.
void add_circle_outline(cairo_t* cairo, Vec centre, double radius, double width);
void add_polyline(cairo_t* cairo, const std::vector<Vec>& points);

/// Strokes the current path with round joins and caps.
void stroke_round(cairo_t* cairo, double width);

}  // namespace pathreel::canvas
