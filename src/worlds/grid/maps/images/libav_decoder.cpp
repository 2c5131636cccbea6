#include <fmt/format.h>

#include "base/text.hpp"
#include "libav/bitmap_decoder.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/images/image.hpp"

namespace pathreel::worlds {

GreyImage decode_with_libav(std::string_view bytes, std::string_view format, Greys greys,
                            const Location& where) {
  // The padding of rows counts too, so the exact limit is checked below.
  const DecodedBitmap bitmap = decode_bitmap(bytes, format, 2 * max_cells);
  if (bitmap.too_large) {
    throw InputError(where, fmt::format("the {} has more than {} pixels; scale it down", format,
                                        with_commas(max_cells)));
  }
  if (bitmap.pixels.empty()) {
    throw InputError(
        where, fmt::format("the {} is damaged, cut short or of a rare kind; save it again as a PNG",
                           format));
  }
  GreyImage image{checked_size(bitmap.size.width, bitmap.size.height, where), {}, where};
  for (const auto& [red, green, blue, alpha] : bitmap.pixels) {
    if (greys == Greys::as_stored && alpha < 255) {
      image.transparent.push_back(static_cast<trace::Node>(image.greys.size()));
    }
    const int grey = (77 * red + 150 * green + 29 * blue) / 256;
    const int on_white = 255 - (255 - grey) * alpha / 255;
    image.greys.push_back(static_cast<std::uint8_t>(greys == Greys::as_seen ? on_white : grey));
  }
  return image;
}

}  // namespace pathreel::worlds
