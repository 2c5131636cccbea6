#pragma once

#include <filesystem>

#include "base/location.hpp"
#include "canvas/cairo.hpp"

namespace pathreel::canvas {

/// A decoded PNG or JPEG, the right way up, or an InputError at `named_at`.
CairoSurface read_image_file(const std::filesystem::path& file, const Location& named_at = {});

Size surface_size(cairo_surface_t* image);

}  // namespace pathreel::canvas
