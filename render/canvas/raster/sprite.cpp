#include "canvas/raster/sprite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <string_view>

#include "base/error.hpp"
#include "base/input_file.hpp"
#include "base/text.hpp"
#include "canvas/image_file.hpp"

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

void paint_stretched(cairo_t* cairo, cairo_surface_t* image, const Rect& rect) {
  const Size size = surface_size(image);
  cairo_save(cairo);
  cairo_translate(cairo, rect.x, rect.y);
  cairo_scale(cairo, 1.0 * rect.width / size.width, 1.0 * rect.height / size.height);
  cairo_set_source_surface(cairo, image, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
  cairo_rectangle(cairo, 0, 0, size.width, size.height);
  cairo_fill(cairo);
  cairo_restore(cairo);
}

/// Cairo averages at most 16 pixels each way, and past that loses thin lines. This shrinks the
/// image in stages until it is within that of `target`.
CairoSurface within_filter_reach(cairo_surface_t* image, Size target) {
  constexpr int reach = 16;
  constexpr int stage = 4;
  CairoSurface result(cairo_surface_reference(image));
  Size size = surface_size(image);
  while (size.width / reach > target.width || size.height / reach > target.height) {
    size = {(size.width + stage - 1) / stage, (size.height + stage - 1) / stage};
    CairoSurface smaller(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height));
    const CairoContext cairo(cairo_create(smaller.get()));
    paint_stretched(cairo.get(), result.get(), {0, 0, size.width, size.height});
    check_cairo(cairo_status(cairo.get()));
    result = std::move(smaller);
  }
  return result;
}

}  // namespace

CairoSurface read_png(const std::filesystem::path& file, const Location& named_at) {
  const std::string bytes = read_bytes(file, max_image_bytes, named_at);
  const std::string name = fmt::format("'{}'", printable(file.string()));
  std::string_view rest = bytes;
  if (rest.size() < 24 || !rest.starts_with("\x89PNG") || rest.substr(12, 4) != "IHDR") {
    throw InputError(named_at, fmt::format("{} is not a PNG; save the picture as PNG", name));
  }
  // The header is read first, because a small file can unpack to gigabytes.
  const std::uint32_t width = big_endian(rest.substr(16, 4));
  const std::uint32_t height = big_endian(rest.substr(20, 4));
  if (std::max(width, height) > max_image_side) {
    throw InputError(named_at, fmt::format("{} is {}x{} pixels; scale it to {} a side or less",
                                           name, width, height, max_image_side));
  }
  const std::string picture = picture_chunks(bytes);
  rest = picture;
  CairoSurface image(cairo_image_surface_create_from_png_stream(take_bytes, &rest));
  if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS) {
    throw InputError(named_at, fmt::format("{} is damaged or cut short; save it again", name));
  }
  return image;
}

Size surface_size(cairo_surface_t* image) {
  return {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
}

Size image_size(const std::filesystem::path& file, const Location& named_at) {
  return surface_size(read_png(file, named_at).get());
}

void paint_fitted(cairo_t* cairo, cairo_surface_t* image, const Rect& rect) {
  if (rect.empty()) {
    return;
  }
  const Size size = surface_size(image);
  const double scale = std::min(1.0 * rect.width / size.width, 1.0 * rect.height / size.height);
  const int width = std::max(static_cast<int>(std::lround(size.width * scale)), 1);
  const int height = std::max(static_cast<int>(std::lround(size.height * scale)), 1);
  const Point corner{rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2};
  paint_stretched(cairo, within_filter_reach(image, {width, height}).get(),
                  {corner.x, corner.y, width, height});
}

Sprite::Sprite(const Image& image, const Rect& frame) : bounds_(intersection(image.rect, frame)) {
  if (bounds_.empty()) {
    return;
  }
  premultiplied_.resize(static_cast<std::size_t>(bounds_.width) * bounds_.height);
  const CairoSurface surface(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(premultiplied_.data()), CAIRO_FORMAT_ARGB32, bounds_.width,
      bounds_.height, 4 * bounds_.width));
  const CairoContext cairo(cairo_create(surface.get()));
  cairo_translate(cairo.get(), -bounds_.x, -bounds_.y);
  paint_fitted(cairo.get(), read_png(image.file).get(), image.rect);
  check_cairo(cairo_status(cairo.get()));
  cairo_surface_flush(surface.get());
}

void Sprite::draw(const Rect& area, Pixels& pixels) const {
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint32_t* over =
        &premultiplied_[static_cast<std::size_t>(y - bounds_.y) * bounds_.width + area.x -
                        bounds_.x];
    std::uint32_t* under = pixels.at(area.x, y);
    for (int x = 0; x < area.width; ++x) {
      under[x] = (over[x] + blend(under[x], 0, over[x] >> 24U)) | 0xFF000000U;
    }
  }
}

}  // namespace pathreel::canvas
