#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "encode/sound/audio_decoder.hpp"
#include "encode/video_file.hpp"
#include "libav/libav.hpp"

namespace pathreel::encode {

inline constexpr int sample_rate = 48000;
using StereoSample = std::array<float, 2>;

inline std::int64_t sample_at(double seconds) { return std::llround(seconds * sample_rate); }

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

/// The sum of some sounds, from time 0 onward. A recording is open only while it plays.
class SoundMixer {
 public:
  explicit SoundMixer(std::vector<Sound> sounds);

  /// The next `count` samples.
  std::vector<StereoSample> mix(int count);
  /// How many samples have been mixed.
  [[nodiscard]] std::int64_t position() const { return position_; }

 private:
  struct Playing {
    std::int64_t start;
    std::int64_t end;
    std::unique_ptr<Resampler> resampler;
  };

  void start(const Sound& sound);

  std::vector<Sound> sounds_;  ///< In the order of their starts.
  std::size_t started_ = 0;
  std::vector<Playing> playing_;
  std::int64_t position_ = 0;
};

}  // namespace pathreel::encode
