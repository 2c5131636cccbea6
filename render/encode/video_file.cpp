#include "encode/video_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace pathreel::encode {
namespace {

struct VideoFormat {
  story::Format format;
  const char* name;
  int max_side;
  void (*write)(const VideoSpec&, OutputFile&, Notices&);
};

constexpr std::array video_formats{
    VideoFormat{story::Format::mp4, "an MP4", 16384, write_mp4},
    VideoFormat{story::Format::webm, "a WebM", 16384, write_webm},
    VideoFormat{story::Format::gif, "a GIF", 65535, write_gif},
    VideoFormat{story::Format::webp, "a WebP", 16383, write_webp},
};

}  // namespace

void encode_video(const VideoSpec& video, story::Format format, OutputFile& file,
                  Notices& notices) {
  const auto* const row =
      std::find_if(video_formats.begin(), video_formats.end(),
                   [&](const VideoFormat& one) { return one.format == format; });
  if (row == video_formats.end() || video.frame_count < 1 || !(video.fps > 0) ||
      video.threads < 1 || video.compression < 0 || video.compression > max_compression) {
    throw std::logic_error("not a video that can be written");
  }
  const auto [width, height] = video.size;
  if (std::min(width, height) < 1 || std::max(width, height) > row->max_side) {
    throw InputError(fmt::format("{} cannot be {}x{}; keep each side from 1 to {} pixels",
                                 row->name, width, height, row->max_side));
  }
  VideoSpec checked = video;
  checked.frame = [&video](std::int64_t index) {
    const Frame frame = video.frame(index);
    if (frame.size != video.size) {
      throw std::logic_error("a frame must be the size of its video");
    }
    return frame;
  };
  row->write(checked, file, notices);
}

}  // namespace pathreel::encode
