#pragma once

#include <cstdint>
#include <vector>

#include "encode/libav/encoder.hpp"
#include "encode/libav/muxer.hpp"
#include "encode/libav/packet_queue.hpp"
#include "encode/sound/sound_mixer.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {

/// A video's sounds as one track, as long as the picture. A thread of its own mixes and encodes
/// them while the frames are made.
class SoundTrack {
 public:
  /// `layout` is AV_SAMPLE_FMT_FLT or AV_SAMPLE_FMT_FLTP, whichever the codec takes.
  SoundTrack(const VideoSpec& video, Codec codec, AVSampleFormat layout, Muxer& muxer);

  /// Writes the sound up to this time, or to its end if that comes first.
  void write_until(double seconds);

 private:
  // These two run on the queue's thread, which alone uses the mixer and the encoder.
  AvPackets encode_more();
  AvFrame next_frame();

  Muxer& muxer_;
  Encoder encoder_;
  const AVStream& stream_;
  SoundMixer mixer_;
  std::int64_t length_;  ///< In samples.
  bool flushed_ = false;
  double written_seconds_ = 0;
  PacketQueue packets_;  ///< Last, so that its thread starts last and ends first.
};

}  // namespace pathreel::encode
