#pragma once

#include <cstdint>

#include "encode/libav/encoder.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {

/// Puts the frames that repeat the one before, which x264 never saw, back among its packets.
class H264Repeats {
 public:
  /// `codec` is that of the packets to come. The video must outlive this.
  H264Repeats(const VideoSpec& video, Codec codec) : video_(video), codec_(std::move(codec)) {}

  /// x264's next packets, each after a packet for every frame that was left out before it.
  AvPackets fill_gaps(AvPackets coded);
  /// Appends a repeat for each frame before `frame` that has no packet yet.
  void repeat_until(std::int64_t frame, AvPackets& packets);

 private:
  void append(AvPacket packet, AvPackets& packets);

  const VideoSpec& video_;
  Codec codec_;
  AvPacket repeat_;  ///< Made when it is first needed.
  std::int64_t next_frame_ = 0;
  std::int64_t key_frame_ = 0;
};

}  // namespace pathreel::encode
