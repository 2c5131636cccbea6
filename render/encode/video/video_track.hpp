#pragma once

#include <cstdint>

#include "encode/libav/encoder.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {

/// The picture of a movie, at a constant frame rate. It converts only what each frame damaged.
class VideoTrack {
 public:
  /// `layout` is AV_PIX_FMT_NV12 or AV_PIX_FMT_YUV420P, whichever the codec keeps its frames in.
  VideoTrack(const VideoSpec& video, Codec codec, AVPixelFormat layout, Muxer& muxer);

  /// The next frame. A `key` frame is one that a player can jump straight to.
  void add(const Frame& frame, bool key);
  void flush() { encoder_.flush(); }

 private:
  Encoder encoder_;
  AvFrame picture_;
  std::int64_t count_ = 0;
};

}  // namespace pathreel::encode
