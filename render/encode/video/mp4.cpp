#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "encode/video/movie.hpp"
#include "encode/video/mp4_subtitles.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {
namespace {

/// Each thread holds frames of its own, and more gain little.
constexpr int max_h264_threads = 16;

/// What is added to x264's quickest preset. `H264Repeats` needs that preset's single reference
/// frame, and its lack of B-frames and weighted prediction.
struct H264Tuning {
  const char* rate_control;
  int level;
  const char* parameters;
};

/// By quality. Frames are flat colour that changes in place, so a wider search for motion gains
/// almost nothing. A fixed quantiser spares x264 its look-ahead. The best quality pays for it, to
/// spend bits on cells that stay and not on the frontier that passes.
constexpr std::array h264_tunings{
    H264Tuning{"qp", 28, "8x8dct=1"},
    H264Tuning{"qp", 20, "8x8dct=1:cabac=1:partitions=i8x8,i4x4"},
    H264Tuning{"crf", 22,
               "8x8dct=1:cabac=1:partitions=all:subme=3:trellis=1:deblock=-1,-1:psy=0:mbtree=1:"
               "rc-lookahead=20"},
};

/// These keep the processor and the number of threads out of the picture. x264 would otherwise
/// shorten motion by how far its threads lag each other, and slice its look-ahead among them.
constexpr const char* h264_repeatable =
    "cpu-independent=1:mvrange=64:mvrange-thread=64:lookahead-threads=1:";

/// x264 opens its first packet with a note of its settings, the number of threads among them.
void drop_x264_note(AVPacket& packet) {
  constexpr std::string_view start_code("\0\0\1", 3);
  constexpr char note_unit = 6;
  const std::string_view bytes(reinterpret_cast<const char*>(packet.data), packet.size);
  const std::size_t first = bytes.find(start_code);
  if (first > 1 || !bytes.substr(first + start_code.size()).starts_with(note_unit)) {
    return;
  }
  if (const auto next = bytes.find(start_code, first + 1); next != std::string_view::npos) {
    packet.data += next;
    packet.size -= static_cast<int>(next);
  }
}

Codec h264(const VideoSpec& video) {
  const H264Tuning& tuning = h264_tunings.at(static_cast<std::size_t>(video.quality));
  // x264's threads each take a frame, and all but one go on while the next frame is painted.
  const int threads = video.threads == 1 ? 1 : std::min(video.threads + 1, max_h264_threads);
  Codec codec{"libx264",
              {{"preset", "ultrafast"},
               {tuning.rate_control, std::to_string(tuning.level + 5 * video.compression)},
               {"threads", std::to_string(threads)},
               {"thread_type", "frame"},
               {"forced-idr", "1"},
               {"x264-params", std::string(h264_repeatable) + tuning.parameters}},
              drop_x264_note};
#if PATHREEL_LIBAV_TAKES_HINTS
  codec.settings.emplace_back("mb_info", "1");
#endif
  return codec;
}

/// Level 5.1 is the highest that Windows and most hardware decode.
bool within_level_5_1(const VideoSpec& video) {
  const int blocks = ((video.size.width + 15) / 16) * ((video.size.height + 15) / 16);
  return blocks <= 36'864 && blocks * video.fps <= 983'040;
}

}  // namespace

void write_mp4(const VideoSpec& video, OutputFile& file, Notices& notices) {
  if (!within_level_5_1(video)) {
    notices.warn(fmt::format(
        "an MP4 of {}x{} at {:g} fps will not play everywhere; up to 3840x2160 at 30 fps will",
        video.size.width, video.size.height, video.fps));
  }
  const int sound_rate = (64'000 - 14'000 * video.compression) * video.sound_channels;
  // The fast coder halves the time, but distorts loud passages.
  const char* sound_coder = video.quality == story::Quality::draft ? "fast" : "twoloop";
  write_movie(video,
              {.muxer = "mp4",
               .muxer_settings = {{"movflags", "+faststart+write_colr"}, {"use_editlist", "0"}},
               .video = h264(video),
               .pixel_layout = AV_PIX_FMT_NV12,
               .sound = {"aac", {{"b", std::to_string(sound_rate)}, {"aac_coder", sound_coder}}},
               .sample_layout = AV_SAMPLE_FMT_FLTP,
               .subtitles = AV_CODEC_ID_MOV_TEXT,
               .carries_recipe = true},
              file);
  turn_subtitles_off(file);
}

}  // namespace pathreel::encode
