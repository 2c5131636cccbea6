#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "encode/encoder.hpp"
#include "encode/video_file.hpp"
#include "encode/voice.hpp"

namespace pathreel::encode {

/// A film's sounds mixed into one track, as long as the picture.
class SoundTrack {
 public:
  /// `layout` is AV_SAMPLE_FMT_FLT or AV_SAMPLE_FMT_FLTP, whichever the codec takes.
  SoundTrack(const VideoSpec& film, Codec codec, AVSampleFormat layout, Muxer& muxer);

  void write_until(double seconds);
  void flush() { encoder_.flush(); }

 private:
  /// The next `count` samples.
  std::vector<StereoSample> mix(int count);
  void send(const std::vector<StereoSample>& samples);

  const std::vector<Sound>& sounds_;
  std::vector<std::unique_ptr<Voice>> voices_;  ///< One for each sound, open while it plays.
  Encoder encoder_;
  std::int64_t position_ = 0;
  std::int64_t length_;
};

}  // namespace pathreel::encode
