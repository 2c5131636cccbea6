#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/color.hpp"
#include "base/geometry.hpp"

namespace pathreel {

struct DecodedBitmap {
  Size size{};
  std::vector<Color> pixels{};  ///< Row by row. Empty if the file is damaged or too large.
  /// A camera stores a photo as its sensor saw it, with a number from 1 to 8 for how to turn it.
  int exif_orientation = 1;
  bool too_large = false;
};

/// `format` is "JPEG", "BMP" or "PNG". `most_pixels` counts the padding of rows too.
DecodedBitmap decode_bitmap(std::string_view bytes, std::string_view format,
                            std::int64_t most_pixels);

}  // namespace pathreel
