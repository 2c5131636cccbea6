#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "encode/video_file.hpp"
#include "support/pictures.hpp"

namespace pathreel::test {

inline Bitmap flat_bitmap(Size size, std::uint32_t color) {
  return {size, std::vector<std::uint32_t>(size.width * size.height, 0xFF000000U | color)};
}

inline void fill_rect(Bitmap& bitmap, const Rect& rect, std::uint32_t color) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    std::fill_n(&bitmap.pixels[y * bitmap.size.width + rect.x], rect.width, 0xFF000000U | color);
  }
}

/// The colour that cell `index` of `sweep` settles to.
inline std::uint32_t sweep_color(int index) { return 0x20D080 + 0x020000 * index - 0x100 * index; }

/// 96 x 64 pixels: frame n has n cells of a gradient filled in, and the next in red.
inline Bitmap sweep(std::int64_t frame) {
  Bitmap bitmap = flat_bitmap({96, 64}, 0x101820);
  for (int i = 0; i <= std::min<std::int64_t>(frame, 95); ++i) {
    fill_rect(bitmap, {i % 12 * 8, i / 12 * 8, 6, 6}, i == frame ? 0xFF0000 : sweep_color(i));
  }
  return bitmap;
}

/// A film of `paint`'s bitmaps. Its damage is as tight as can be, so an encoder that misses any
/// of it shows.
inline encode::VideoSpec film_of(std::int64_t frames, double fps,
                                 const std::function<Bitmap(std::int64_t)>& paint) {
  struct Shown {
    Bitmap bitmap;
    std::vector<Rect> damage;
  };
  encode::VideoSpec film{.size = paint(0).size, .fps = fps, .frame_count = frames};
  film.frame = [paint, shown = std::make_shared<Shown>(Shown{paint(0), {}})](std::int64_t index) {
    const Bitmap before = std::exchange(shown->bitmap, paint(index));
    const int width = before.size.width;
    shown->damage.clear();
    for (int y = 0; y < before.size.height; ++y) {
      const std::uint32_t* was = &before.pixels[y * width];
      const std::uint32_t* is = &shown->bitmap.pixels[y * width];
      for (int x = std::equal(was, was + width, is) ? width : 0; x < width; ++x) {
        if (was[x] != is[x]) {
          shown->damage.push_back({x, y, 1, 1});
        }
      }
    }
    return Frame{before.size, shown->bitmap.pixels, shown->damage};
  };
  return film;
}

/// Writes and commits the film in the format of the file's extension. Returns the notices.
inline std::vector<std::string> save_film(const encode::VideoSpec& film,
                                          const std::filesystem::path& path) {
  const auto extension = path.extension();
  const story::Format format = extension == ".mp4"    ? story::Format::mp4
                               : extension == ".webm" ? story::Format::webm
                               : extension == ".gif"  ? story::Format::gif
                                                      : story::Format::webp;
  Notices notices;
  OutputFile file(path);
  encode::encode_video(film, format, file, notices);
  file.commit();
  return notices.lines();
}

}  // namespace pathreel::test
