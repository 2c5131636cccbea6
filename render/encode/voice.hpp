#pragma once

extern "C" {
#include <libswresample/swresample.h>
}

#include <array>
#include <filesystem>
#include <span>
#include <vector>

#include "encode/recording.hpp"

namespace pathreel::encode {

inline constexpr int sample_rate = 48000;
using StereoSample = std::array<float, 2>;

/// A recording as stereo at `sample_rate`, followed by silence.
class Voice {
 public:
  explicit Voice(const std::filesystem::path& file) : recording_(file, {}) {}

  /// Adds its next samples to `mix`.
  void add_to(std::span<StereoSample> mix);

 private:
  void adapt_to(const AVFrame& frame);
  /// Null drains the resampler.
  void resample(const AVFrame* frame);

  Recording recording_;
  Handle<SwrContext, swr_free> resampler_;
  std::array<int, 3> input_kind_{};  ///< The sample format, rate and channels being resampled.
  std::vector<StereoSample> ready_;
  bool ended_ = false;
};

}  // namespace pathreel::encode
