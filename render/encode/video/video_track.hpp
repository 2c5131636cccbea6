#pragma once

#include <cstdint>
#include <future>
#include <optional>

#include "encode/libav/encoder.hpp"
#include "encode/video/h264_repeats.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {

/// The picture of a movie, as packets whose times are frame numbers.
///
/// It converts only what each frame damaged. A frame without damage reaches the encoder only if it
/// must be a key frame. H.264 has a packet for it all the same; other codecs hold the frame before.
class VideoTrack {
 public:
  /// The video must outlive this.
  VideoTrack(const VideoSpec& video, const Codec& codec, AVPixelFormat layout);

  const AVCodecContext& context() { return encoder_.context(); }

  /// Takes the next frame, and gives the packets that are ready. A player can jump straight to a
  /// frame that `must_be_key`.
  AvPackets add(const Frame& frame, bool must_be_key);
  /// The packets that are left.
  AvPackets flush();

 private:
  /// Waits until the encoder has taken the picture.
  AvPackets collect();

  const VideoSpec& video_;
  Encoder encoder_;
  AvFrame picture_;
  std::optional<H264Repeats> repeats_;
  std::int64_t count_ = 0;
  std::int64_t next_key_frame_ = 0;
  /// The encoder at work, while the next frame is painted. Last, so that it ends first.
  std::future<AvPackets> encoding_;
};

}  // namespace pathreel::encode
