#pragma once

extern "C" {
#include <libswresample/swresample.h>
}

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "encode/libav/encoder.hpp"
#include "encode/sound/audio_decoder.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {

inline constexpr int sample_rate = 48000;
using StereoSample = std::array<float, 2>;

/// A recording as stereo at `sample_rate`, followed by silence.
class Resampler {
 public:
  explicit Resampler(const std::filesystem::path& file) : decoder_(file, {}) {}

  /// Adds its next samples to `mix`.
  void add_to(std::span<StereoSample> mix);

 private:
  void adapt_to(const AVFrame& frame);
  /// Null drains the resampler.
  void resample(const AVFrame* frame);

  AudioDecoder decoder_;
  Handle<SwrContext, swr_free> context_;
  std::array<int, 3> input_kind_{};  ///< The sample format, rate and channels being resampled.
  std::vector<StereoSample> ready_;
  bool ended_ = false;
};

/// A video's sounds mixed into one track, as long as the picture.
class SoundTrack {
 public:
  /// `layout` is AV_SAMPLE_FMT_FLT or AV_SAMPLE_FMT_FLTP, whichever the codec takes.
  SoundTrack(const VideoSpec& video, Codec codec, AVSampleFormat layout, Muxer& muxer);

  void write_until(double seconds);
  void flush() { encoder_.flush(); }

 private:
  /// The next `count` samples.
  std::vector<StereoSample> mix(int count);
  void send(const std::vector<StereoSample>& samples);

  const std::vector<Sound>& sounds_;
  std::vector<std::unique_ptr<Resampler>>
      resamplers_;  ///< One for each sound, open while it plays.
  Encoder encoder_;
  std::int64_t position_ = 0;
  std::int64_t length_;
};

}  // namespace pathreel::encode
