#include <algorithm>
#include <array>

#include "encode/video/movie.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {
namespace {

struct Vp9Tuning {
  int speed;
  int quantiser;
};

/// By quality. Outside its real-time mode, libvpx is many times as slow.
constexpr std::array vp9_tunings{Vp9Tuning{8, 36}, Vp9Tuning{8, 18}, Vp9Tuning{6, 12}};

Codec vp9(const VideoSpec& video) {
  const Vp9Tuning& tuning = vp9_tunings.at(static_cast<std::size_t>(video.quality));
  const std::string quantiser = std::to_string(tuning.quantiser + 9 * video.compression);
  return {"libvpx-vp9",
          {{"deadline", "realtime"},
           {"cpu-used", std::to_string(tuning.speed)},
           {"tune-content", "screen"},
           {"lag-in-frames", "0"},
           {"b", "0"},
           {"crf", quantiser},
           {"qmin", quantiser},
           {"qmax", quantiser},
           {"row-mt", "1"},
           {"threads", std::to_string(std::min(video.threads, 16))}}};
}

}  // namespace

void write_webm(const VideoSpec& video, OutputFile& file, Notices& /*notices*/) {
  write_movie(video,
              {.muxer = "webm",
               .muxer_settings = {{"default_mode", "infer_no_subs"}},
               .video = vp9(video),
               .sound = {"libopus",
                         {{"b", std::to_string((40'000 - 8'000 * video.compression) *
                                               video.sound_channels)}}},
               .subtitles = AV_CODEC_ID_WEBVTT},
              file);
}

}  // namespace pathreel::encode
