#include <fmt/core.h>

#include <array>

#include "encode/formats.hpp"
#include "encode/movie.hpp"

namespace pathreel::encode {
namespace {

struct H264Tuning {
  const char* preset;
  int quantiser;
  const char* parameters;
};

/// By quality. Frames are flat colour that changes in place, so searching for motion gains almost
/// nothing, and a fixed quantiser spares x264 its look-ahead.
constexpr std::array h264_tunings{
    H264Tuning{"ultrafast", 28, "8x8dct=1"},
    H264Tuning{"ultrafast", 20, "cabac=1:8x8dct=1:partitions=i8x8,i4x4"},
    H264Tuning{"ultrafast", 19, "cabac=1:8x8dct=1:partitions=all:subme=2:deblock=-1,-1"},
};

Codec h264(const Film& film) {
  const H264Tuning& tuning = h264_tunings.at(static_cast<std::size_t>(film.quality));
  // x264's threads each take a frame, and one of them waits while the next frame is painted.
  const int threads = film.threads == 1 ? 1 : film.threads + 1;
  return {"libx264",
          {{"preset", tuning.preset},
           {"qp", std::to_string(tuning.quantiser + 5 * film.compression)},
           {"threads", std::to_string(threads)},
           {"thread_type", "frame"},
           {"forced-idr", "1"},
           {"x264-params", std::string("cpu-independent=1:") + tuning.parameters}}};
}

/// Level 5.1 is the highest that Windows and most hardware decode.
bool within_level_5_1(const Film& film) {
  const int blocks = ((film.size.width + 15) / 16) * ((film.size.height + 15) / 16);
  return blocks <= 36'864 && blocks * film.fps <= 983'040;
}

}  // namespace

void write_mp4(const Film& film, OutputFile& file, Notices& notices) {
  if (!within_level_5_1(film)) {
    notices.warn(fmt::format(
        "an MP4 of {}x{} at {:g} fps will not play everywhere; up to 3840x2160 at 30 fps will",
        film.size.width, film.size.height, film.fps));
  }
  const int sound_rate = 128'000 - 28'000 * film.compression;
  // The fast coder halves the time, but distorts loud passages.
  const char* sound_coder = film.quality == story::Quality::draft ? "fast" : "twoloop";
  write_movie(film,
              {.muxer = "mp4",
               .muxer_settings = {{"movflags", "+faststart+write_colr"}, {"use_editlist", "0"}},
               .video = h264(film),
               .pixel_layout = AV_PIX_FMT_NV12,
               .sound = {"aac", {{"b", std::to_string(sound_rate)}, {"aac_coder", sound_coder}}},
               .sample_layout = AV_SAMPLE_FMT_FLTP,
               .subtitles = AV_CODEC_ID_MOV_TEXT,
               .carries_recipe = true},
              file);
}

}  // namespace pathreel::encode
