#pragma once

#include <span>
#include <string>

#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::canvas {

/// The bytes of a true vector SVG.
std::string to_svg(const Picture& picture, Typesetter& typesetter);

/// The bytes of a PDF with a page for each picture, at `points_per_pixel`. It holds no date.
std::string to_pdf(std::span<const Picture> pages, double points_per_pixel,
                   const std::string& title, Typesetter& typesetter);

}  // namespace pathreel::canvas
