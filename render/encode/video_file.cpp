#include "encode/video_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "encode/formats.hpp"

namespace pathreel::encode {
namespace {

struct FilmFormat {
  story::Format format;
  const char* name;
  int max_side;
  void (*write)(const VideoSpec&, OutputFile&, Notices&);
};

constexpr std::array film_formats{
    FilmFormat{story::Format::mp4, "an MP4", 16384, write_mp4},
    FilmFormat{story::Format::webm, "a WebM", 16384, write_webm},
    FilmFormat{story::Format::gif, "a GIF", 65535, write_gif},
    FilmFormat{story::Format::webp, "a WebP", 16383, write_webp},
};

}  // namespace

void encode_video(const VideoSpec& film, story::Format format, OutputFile& file, Notices& notices) {
  const auto* const row = std::find_if(film_formats.begin(), film_formats.end(),
                                       [&](const FilmFormat& one) { return one.format == format; });
  if (row == film_formats.end() || film.frame_count < 1 || !(film.fps > 0) || film.threads < 1 ||
      film.compression < 0 || film.compression > max_compression) {
    throw std::logic_error("not a film that can be written");
  }
  const auto [width, height] = film.size;
  if (std::min(width, height) < 1 || std::max(width, height) > row->max_side) {
    throw InputError(fmt::format("{} cannot be {}x{}; keep each side from 1 to {} pixels",
                                 row->name, width, height, row->max_side));
  }
  VideoSpec checked = film;
  checked.frame = [&film](std::int64_t index) {
    const Frame frame = film.frame(index);
    if (frame.size != film.size) {
      throw std::logic_error("a frame must be the size of its film");
    }
    return frame;
  };
  row->write(checked, file, notices);
}

}  // namespace pathreel::encode
