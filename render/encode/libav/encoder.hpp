#pragma once

#include "encode/libav/libav.hpp"
#include "encode/libav/muxer.hpp"

namespace pathreel::encode {

/// A libav encoder and the settings to open it with.
struct Codec {
  const char* name = nullptr;
  AvSettings settings;
  void (*edit)(AVPacket&) = nullptr;  ///< Applied to each packet, if given.
};

/// Feeds one stream of a muxer: describe the input in `context`, `open`, `send`, `flush`.
class Encoder {
 public:
  Encoder(Codec codec, Muxer& muxer);

  AVCodecContext& context() { return *context_; }
  void open();
  void send(const AVFrame& frame) { pass_on(&frame); }
  /// Without this, the last frames would be lost silently.
  void flush() { pass_on(nullptr); }
  void check(int result) const { check_libav(result, action_); }

 private:
  void pass_on(const AVFrame* frame);

  Codec codec_;
  std::string action_;
  Muxer& muxer_;
  AVStream& stream_;
  AvCodecContext context_;
  AvPacket packet_;
};

}  // namespace pathreel::encode
