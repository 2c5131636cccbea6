#pragma once

#include <cairo.h>

#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::canvas {

/// Draws a picture as Cairo's own paths and text, a unit to a pixel.
void draw_page(cairo_t* cairo, const Picture& picture, Typesetter& typesetter);

}  // namespace pathreel::canvas
