#include "encode/libav/encoder.hpp"

#include "base/error.hpp"

namespace pathreel::encode {

Encoder::Encoder(Codec codec)
    : codec_(std::move(codec)), action_(std::string("encode with ") + codec_.name) {
  const AVCodec* found = avcodec_find_encoder_by_name(codec_.name);
  if (found == nullptr) {
    throw WorkError(std::string("this build of libav lacks the encoder ") + codec_.name +
                    "; use an FFmpeg that has it, such as Debian's");
  }
  context_.reset(allocated(avcodec_alloc_context3(found)));
  context_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT;
}

void Encoder::open() {
  AvOptions options(codec_.settings);
  check(avcodec_open2(context_.get(), nullptr, options.address()));
  options.check_all_taken();
}

AvPackets Encoder::pass_on(const AVFrame* frame) {
  check(avcodec_send_frame(context_.get(), frame));
  AvPackets packets;
  while (true) {
    AvPacket packet(allocated(av_packet_alloc()));
    const int result = avcodec_receive_packet(context_.get(), packet.get());
    if (result == AVERROR(EAGAIN) || result == AVERROR_EOF) {
      return packets;
    }
    check(result);
    if (context_->codec_type == AVMEDIA_TYPE_VIDEO) {
      packet->duration = 1;  // x264 leaves it 0, which would drop the last frame's time.
    }
    if (codec_.edit != nullptr) {
      codec_.edit(*packet);
    }
    packets.push_back(std::move(packet));
  }
}

}  // namespace pathreel::encode
