#pragma once

#include <string>

#include "libav/libav.hpp"

namespace pathreel::encode {

/// A libav encoder and the settings to open it with.
struct Codec {
  const char* name = nullptr;
  AvSettings settings;
  void (*edit)(AVPacket&) = nullptr;  ///< Applied to each packet, if given.
};

/// Turns frames into packets: describe the input in `context`, `open`, `encode`, `flush`.
class Encoder {
 public:
  explicit Encoder(Codec codec);

  AVCodecContext& context() { return *context_; }
  void open();
  /// The packets that are ready, which may be those of earlier frames.
  AvPackets encode(const AVFrame& frame) { return pass_on(&frame); }
  /// The packets that are left. Without this, the last frames would be lost silently.
  AvPackets flush() { return pass_on(nullptr); }
  void check(int result) const { check_libav(result, action_); }

 private:
  AvPackets pass_on(const AVFrame* frame);

  Codec codec_;
  std::string action_;
  AvCodecContext context_;
};

}  // namespace pathreel::encode
