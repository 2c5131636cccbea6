#include "encode/png_file.hpp"

#include <png.h>

#include <algorithm>
#include <bit>
#include <csetjmp>
#include <new>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace pathreel::encode {
namespace {

/// Flat colours pack about as well at this level as at the highest, several times as fast.
constexpr int deflate_level = 3;

class PngWriter {
 public:
  PngWriter()
      : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, this, fail, nullptr)),
        info_(png_create_info_struct(png_)) {}
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;

  /// libpng reports an error by jumping back here, so nothing below may need a destructor.
  bool write(const Frame& frame, std::string& bytes) {
    if (info_ == nullptr) {
      return false;
    }
    if (setjmp(png_jmpbuf(png_)) != 0) {
      return false;
    }
    png_set_write_fn(png_, &bytes, append, [](png_structp) {});
    png_set_IHDR(png_, info_, frame.size.width, frame.size.height, 8,
                 frame.has_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png_, info_, PNG_sRGB_INTENT_PERCEPTUAL);
    png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png_, deflate_level);
    png_write_info(png_, info_);
    constexpr bool little = std::endian::native == std::endian::little;
    if (little) {
      png_set_bgr(png_);
    }
    if (!frame.has_alpha) {
      png_set_filler(png_, 0, little ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    } else if (!little) {
      png_set_swap_alpha(png_);
    }
    for (std::size_t start = 0; start < frame.pixels.size(); start += frame.size.width) {
      png_write_row(png_, reinterpret_cast<png_const_bytep>(&frame.pixels[start]));
    }
    png_write_end(png_, nullptr);
    return true;
  }

 private:
  [[noreturn]] static void fail(png_structp png, png_const_charp /*message*/) {
    png_longjmp(png, 1);
  }

  static void append(png_structp png, png_bytep data, std::size_t length) {
    try {
      static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<char*>(data), length);
      return;
    } catch (const std::bad_alloc&) {
      // An exception must not pass through C.
    }
    png_error(png, "out of memory");
  }

  png_structp png_;
  png_infop info_;
};

}  // namespace

std::string to_png(const Frame& frame) {
  Frame stored = frame;
  std::vector<std::uint32_t> straight;
  if (frame.has_alpha) {
    straight.resize(frame.pixels.size());
    std::ranges::transform(frame.pixels, straight.begin(), with_straight_alpha);
    stored.pixels = straight;
  }
  std::string bytes;
  if (!PngWriter().write(stored, bytes)) {
    throw WorkError("cannot make a PNG of " + std::to_string(frame.size.width) + "x" +
                    std::to_string(frame.size.height) + " pixels");
  }
  return bytes;
}

}  // namespace pathreel::encode
