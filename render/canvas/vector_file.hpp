#pragma once

#include <optional>
#include <span>
#include <string>

#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::canvas {

/// How a picture is put on a page.
struct PageSetup {
  /// Across and down. Without it an SVG is measured in pixels, and a PDF has a point to a pixel.
  std::optional<Vec> points_per_pixel{};
  std::optional<Rect> window{};  ///< The part that is kept; by default all.
};

/// The bytes of a true vector SVG.
std::string to_svg(const Picture& picture, Typesetter& typesetter, const PageSetup& setup = {});

/// The bytes of a PDF with a page for each picture. It holds no date.
std::string to_pdf(std::span<const Picture> pages, const PageSetup& setup, const std::string& title,
                   Typesetter& typesetter);

}  // namespace pathreel::canvas
