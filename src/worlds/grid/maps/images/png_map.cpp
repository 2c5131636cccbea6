#include <fmt/format.h>
#include <png.h>

#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/images/image.hpp"

namespace pathreel::worlds {
namespace {

/// Owns what libpng allocates while it reads.
struct PngReading {
  PngReading() { image.version = PNG_IMAGE_VERSION; }
  ~PngReading() { png_image_free(&image); }
  PngReading(const PngReading&) = delete;
  PngReading& operator=(const PngReading&) = delete;

  png_image image{};
};

}  // namespace

GreyImage decode_png(std::string_view bytes, const Location& where) {
  PngReading reading;
  png_image& png = reading.image;
  const auto require = [&](int succeeded) {
    if (succeeded == 0) {
      throw InputError(where, fmt::format("the PNG is damaged or cut short ({}); save it again",
                                          static_cast<const char*>(png.message)));
    }
  };
  require(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
  GreyImage image{checked_size(png.width, png.height, where), {}, where};
  png.format = PNG_FORMAT_GRAY;
  // Otherwise 16-bit greys are taken as linear light, and come out paler than they look.
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  image.greys.resize(static_cast<std::size_t>(png.width) * png.height);
  const png_color white{255, 255, 255};
  require(png_image_finish_read(&png, &white, image.greys.data(), 0, nullptr));
  return image;
}

}  // namespace pathreel::worlds
