#include <algorithm>
#include <bit>

#include "encode/animation/animation.hpp"
#include "encode/animation/color_table.hpp"
#include "encode/animation/frame_differ.hpp"
#include "encode/animation/lzw.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {
namespace {

using namespace std::string_literals;

std::string gif_header(Size size, const std::vector<std::uint32_t>& colors, int depth) {
  std::string bytes = "GIF89a" + little_endian(size.width, 2) + little_endian(size.height, 2);
  bytes += static_cast<char>(0xF0 | (depth - 1));  // A global table of 8-bit colours.
  bytes += "\0\0"s;                                // The background's index; square pixels.
  for (const std::uint32_t color : colors) {
    bytes +=
        {static_cast<char>(color >> 16U), static_cast<char>(color >> 8U), static_cast<char>(color)};
  }
  bytes.append(3 * ((std::size_t{1} << depth) - colors.size()), '\0');
  return bytes + "\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0"s;  // Loop for ever.
}

/// The picture stays when its delay is over. The first has no transparent colour, so that viewers
/// know the whole animation to be opaque.
std::string gif_control(int delay, bool first, std::uint8_t transparent) {
  return "\x21\xF9\x04"s + (first ? '\x04' : '\x05') + little_endian(delay, 2) +
         little_endian(transparent, 2);
}

std::string gif_descriptor(const Rect& area) {
  return '\x2C' + little_endian(area.x, 2) + little_endian(area.y, 2) +
         little_endian(area.width, 2) + little_endian(area.height, 2) + '\0';
}

}  // namespace

void write_gif(const VideoSpec& video, OutputFile& file, Notices& notices) {
  ColorTable palette(video, (256 >> video.compression) - 1);
  const auto transparent = static_cast<std::uint8_t>(palette.colors().size());
  const int depth = std::max<int>(std::bit_width(transparent), 2);
  file.write(gif_header(video.size, palette.colors(), depth));

  FrameDiffer differ(video.size, transparent);
  Lzw lzw(depth, transparent);
  std::string picture;
  bool first = true;
  const auto show = [&](const Frame& frame) {
    return differ.show(frame, [&](std::uint32_t pixel) { return palette.index_of(pixel); });
  };
  const auto begin_picture = [&](const Rect& area) {
    const std::vector clear{transparent};
    picture = area.empty()
                  ? gif_descriptor({0, 0, 1, 1}) + lzw.compress(clear, clear)
                  : gif_descriptor(area) + lzw.compress(differ.fresh(area), differ.shown(area));
  };
  const auto end_picture = [&](int delay) {
    file.write(gif_control(delay, first, transparent) + picture);
    first = false;
  };
  animate(video,
          {.name = "a GIF",
           .ticks_per_second = 100,
           .least_delay = 2,
           .most_delay = 0xFFFF,
           .show = show,
           .begin_picture = begin_picture,
           .end_picture = end_picture},
          notices);
  file.write(";");
}

}  // namespace pathreel::encode
