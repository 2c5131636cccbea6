#pragma once

#include <filesystem>
#include <string>

#include "base/location.hpp"
#include "libav/libav.hpp"

namespace pathreel::encode {

/// Decodes the first sound stream of a file. Every fault in it is an InputError at `named_at`.
class AudioDecoder {
 public:
  AudioDecoder(const std::filesystem::path& file, const Location& named_at);

  /// The next stretch of sound, valid until the next call; null at the end.
  const AVFrame* next();

 private:
  /// Counts a frame against the limits.
  void check_limits(const AVFrame& frame);
  void feed_decoder();
  [[noreturn]] void fail(const std::string& fault) const;

  std::string name_;
  Location named_at_;
  MediaInput input_;
  const AVStream* stream_ = nullptr;
  AvCodecContext decoder_;
  AvPacket packet_;
  AvFrame frame_;
  double seconds_ = 0;
};

}  // namespace pathreel::encode
