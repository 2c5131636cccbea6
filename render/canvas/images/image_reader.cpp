#include "canvas/images/image_reader.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/input_file.hpp"
#include "base/text.hpp"
#include "canvas/image_file.hpp"
#include "libav/bitmap_decoder.hpp"

namespace pathreel::canvas {
namespace {

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t number = 0;
  for (const char byte : bytes) {
    number = number << 8U | static_cast<unsigned char>(byte);
  }
  return number;
}

cairo_status_t take_bytes(void* source, unsigned char* data, unsigned int length) {
  auto& rest = *static_cast<std::string_view*>(source);
  if (rest.size() < length) {
    return CAIRO_STATUS_READ_ERROR;
  }
  std::memcpy(data, rest.data(), length);
  rest.remove_prefix(length);
  return CAIRO_STATUS_SUCCESS;
}

/// The PNG with only the chunks that hold its picture. libpng would unpack and keep the others,
/// and a few megabytes of packed text can fill gigabytes.
std::string picture_chunks(std::string_view png) {
  constexpr std::size_t signature_bytes = 8;
  constexpr std::size_t framing_bytes = 12;  // A chunk's length, name and checksum.
  std::string kept(png.substr(0, signature_bytes));
  for (png.remove_prefix(signature_bytes); png.size() >= framing_bytes;) {
    const std::string_view chunk = png.substr(0, framing_bytes + big_endian(png.substr(0, 4)));
    const std::string_view name = chunk.substr(4, 4);
    if (name == "IHDR" || name == "PLTE" || name == "tRNS" || name == "IDAT" || name == "IEND") {
      kept += chunk;
    }
    png.remove_prefix(chunk.size());
  }
  return kept;
}

CairoSurface png_surface(std::string_view bytes) {
  const std::string picture = picture_chunks(bytes);
  std::string_view rest = picture;
  return CairoSurface(cairo_image_surface_create_from_png_stream(take_bytes, &rest));
}

/// `bytes` are those that it was decoded from.
CairoSurface jpeg_surface(const DecodedBitmap& stored, std::string_view bytes) {
  const int orientation = stored.exif_orientation;
  const bool sideways = orientation >= 5 && orientation <= 8;
  const bool from_right =
      orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool from_bottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const auto [width, height] = stored.size;
  CairoSurface image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, sideways ? height : width,
                                                sideways ? width : height));
  check_cairo(cairo_surface_status(image.get()));
  auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.get()));
  auto sample = stored.pixels.begin();
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column, ++sample) {
      const int x = from_right ? width - 1 - column : column;
      const int y = from_bottom ? height - 1 - row : row;
      pixels[sideways ? x * height + y : y * width + x] = opaque_pixel(*sample);
    }
  }
  cairo_surface_mark_dirty(image.get());
  if (orientation == 1) {
    // A vector file then holds the JPEG itself, which is far smaller than its pixels.
    auto* copy = static_cast<unsigned char*>(g_malloc(bytes.size()));
    std::ranges::copy(bytes, copy);
    cairo_surface_set_mime_data(image.get(), CAIRO_MIME_TYPE_JPEG, copy, bytes.size(), g_free,
                                copy);
  }
  return image;
}

}  // namespace

CairoSurface read_image_file(const std::filesystem::path& file, const Location& named_at) {
  const std::string bytes = read_bytes(file, max_image_bytes, named_at);
  const std::string name = fmt::format("'{}'", printable(file.string()));
  const bool png =
      bytes.size() >= 24 && bytes.starts_with("\x89PNG") && bytes.substr(12, 4) == "IHDR";
  if (!png && !bytes.starts_with("\xFF\xD8\xFF")) {
    throw InputError(named_at,
                     fmt::format("{} is not a PNG or a JPEG; save the picture as one", name));
  }
  const auto check_sides = [&](std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > max_image_side) {
      throw InputError(named_at, fmt::format("{} is {}x{} pixels; scale it to {} a side or less",
                                             name, width, height, max_image_side));
    }
  };
  // Sizes are checked before decoding, because a small file can unpack to gigabytes.
  CairoSurface image;
  if (png) {
    check_sides(big_endian(bytes.substr(16, 4)), big_endian(bytes.substr(20, 4)));
    image = png_surface(bytes);
  } else {
    const DecodedBitmap jpeg =
        decode_bitmap(bytes, "JPEG", std::int64_t{max_image_side} * max_image_side);
    if (jpeg.too_large) {
      throw InputError(named_at,
                       fmt::format("{} has too many pixels; scale it to {} a side or less", name,
                                   max_image_side));
    }
    check_sides(jpeg.size.width, jpeg.size.height);
    image = jpeg.pixels.empty() ? CairoSurface() : jpeg_surface(jpeg, bytes);
  }
  if (!image || cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS) {
    throw InputError(named_at, fmt::format("{} is damaged or cut short; save it again", name));
  }
  return image;
}

Size surface_size(cairo_surface_t* image) {
  return {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
}

Size image_size(const std::filesystem::path& file, const Location& named_at) {
  return surface_size(read_image_file(file, named_at).get());
}

}  // namespace pathreel::canvas
