#include "encode/video/h264_repeats.hpp"

#include <algorithm>
#include <string_view>

#include "base/error.hpp"
#include "encode/video/picture_encoder.hpp"

// x264 takes as long over an unchanged frame as over any other, and most frames of a lesson are
// unchanged. Leaving them out would vary the frame rate, which editors and some players mishandle.
//
// In H.264 a slice that skips every block means "the picture before, again", whatever that picture
// was. So one such packet, of a few dozen bytes, serves for every repeat. It leaves the decoder
// with the very picture that x264 predicts its next frame from.
//
// Only `frame_num` in the slice header (ITU-T H.264, 7.3.3) must be mended, in the copies and in
// x264's own packets: it counts the frames since the key frame. All this holds for x264's
// ultrafast preset: one slice to a frame, one reference frame, no B-frames and no weighted
// prediction. With those, the order of display follows from `frame_num` too.

namespace pathreel::encode {
namespace {

/// The second of two mid-grey frames. Mid-grey is what a decoder predicts from nothing, so the
/// first is coded exactly and the second skips every block.
AvPacket encode_repeat(const VideoSpec& video, Codec codec) {
  codec.settings.emplace_back("threads", "1");
  Encoder encoder = open_picture_encoder(video, std::move(codec), AV_PIX_FMT_NV12);
  const AvFrame grey = picture_for(encoder);
  std::fill_n(grey->data[0], grey->linesize[0] * grey->height, 128);
  std::fill_n(grey->data[1], grey->linesize[1] * grey->height / 2, 128);
  AvPackets packets;
  for (grey->pts = 0; grey->pts <= 2; ++grey->pts) {
    for (AvPacket& packet : grey->pts < 2 ? encoder.encode(*grey) : encoder.flush()) {
      packets.push_back(std::move(packet));
    }
  }
  return std::move(packets.at(1));
}

/// After the start code and a byte for the kind of unit, a predicted slice begins with these bits:
///
///     1      its first block is 0
///     00110  it is predicted
///     1      it uses the picture parameters 0
///     nnnn   frame_num, modulo 16
///
/// No number can make two zero bytes in a row, so the escapes of start codes stay as they are.
void set_frame_num(AVPacket& packet, std::int64_t number) {
  constexpr std::string_view start_code("\0\0\1", 3);
  constexpr unsigned predicted_unit = 1;
  constexpr unsigned opening_bits = 0b1'00110'1'0;
  check_libav(av_packet_make_writable(&packet), "number a frame");
  const std::string_view bytes(reinterpret_cast<const char*>(packet.data), packet.size);
  const std::size_t start = std::min(bytes.find(start_code), bytes.size()) + start_code.size();
  std::uint8_t* const unit = start + 3 <= bytes.size() ? packet.data + start : nullptr;
  if (unit == nullptr || (unit[0] & 0x1FU) != predicted_unit || (unit[1] & 0xFEU) != opening_bits) {
    throw WorkError("this build of x264 writes frames in an unknown way; use Debian's, or WebM");
  }
  const auto bits = static_cast<unsigned>(number % 16);
  unit[1] = opening_bits | bits >> 3U;
  unit[2] = (bits & 7U) << 5U | (unit[2] & 0x1FU);
}

}  // namespace

AvPackets H264Repeats::fill_gaps(AvPackets coded) {
  AvPackets packets;
  for (AvPacket& packet : coded) {
    repeat_until(packet->pts, packets);
    append(std::move(packet), packets);
  }
  return packets;
}

void H264Repeats::repeat_until(std::int64_t frame, AvPackets& packets) {
  while (next_frame_ < frame) {
    if (!repeat_) {
      repeat_ = encode_repeat(video_, codec_);
    }
    append(AvPacket(allocated(av_packet_clone(repeat_.get()))), packets);
  }
}

void H264Repeats::append(AvPacket packet, AvPackets& packets) {
  if ((packet->flags & AV_PKT_FLAG_KEY) != 0) {
    key_frame_ = next_frame_;
  } else {
    set_frame_num(*packet, next_frame_ - key_frame_);
  }
  packet->pts = packet->dts = next_frame_++;
  packets.push_back(std::move(packet));
}

}  // namespace pathreel::encode
