#include "encode/sound/sound_track.hpp"

#include <algorithm>
#include <cmath>

namespace pathreel::encode {
namespace {

constexpr AVRational sound_time_base{1, sample_rate};
/// About a minute. Held frames cost nothing, so the picture comes in leaps.
constexpr std::size_t most_packets_ahead = 3000;

Encoder open_sound_encoder(Codec codec, AVSampleFormat layout, int channels) {
  Encoder encoder(std::move(codec));
  AVCodecContext& context = encoder.context();
  context.sample_fmt = layout;
  context.sample_rate = sample_rate;
  context.time_base = sound_time_base;
  av_channel_layout_default(&context.ch_layout, channels);
  encoder.open();
  return encoder;
}

}  // namespace

SoundTrack::SoundTrack(const VideoSpec& video, Codec codec, AVSampleFormat layout, Muxer& muxer)
    : muxer_(muxer),
      encoder_(open_sound_encoder(std::move(codec), layout, video.sound_channels)),
      stream_(muxer.add_stream(encoder_.context())),
      mixer_(video.sounds),
      length_(std::max<std::int64_t>(sample_at(static_cast<double>(video.frame_count) / video.fps),
                                     encoder_.context().initial_padding + 1)),
      packets_([this] { return encode_more(); }, most_packets_ahead) {}

AvFrame SoundTrack::next_frame() {
  const AVCodecContext& context = encoder_.context();
  if (mixer_.position() == 0) {
    // An encoder adds some milliseconds at the start. As many are dropped from the video's sound,
    // so that sound and picture are in step without an edit list, which some players ignore.
    mixer_.mix(context.initial_padding);
  }
  AvFrame frame(allocated(av_frame_alloc()));
  frame->format = context.sample_fmt;
  frame->sample_rate = sample_rate;
  frame->pts = mixer_.position();
  frame->nb_samples =
      static_cast<int>(std::min<std::int64_t>(context.frame_size, length_ - frame->pts));
  encoder_.check(av_channel_layout_copy(&frame->ch_layout, &context.ch_layout));
  encoder_.check(av_frame_get_buffer(frame.get(), 0));
  const std::vector<StereoSample> samples = mixer_.mix(frame->nb_samples);
  const bool planar = context.sample_fmt == AV_SAMPLE_FMT_FLTP;
  const std::size_t channels = context.ch_layout.nb_channels;
  for (std::size_t channel = 0; channel < channels; ++channel) {
    auto* plane = reinterpret_cast<float*>(frame->data[planar ? channel : 0]);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const float value = samples[i][channel];
      plane[planar ? i : channels * i + channel] =
          std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F);
    }
  }
  return frame;
}

AvPackets SoundTrack::encode_more() {
  AvPackets packets;
  while (packets.empty() && !flushed_) {
    flushed_ = mixer_.position() == length_;
    packets = flushed_ ? encoder_.flush() : encoder_.encode(*next_frame());
  }
  return packets;
}

void SoundTrack::write_until(double seconds) {
  while (written_seconds_ < seconds) {
    const AvPacket packet = packets_.next();
    if (!packet) {
      return;
    }
    written_seconds_ = static_cast<double>(packet->pts + packet->duration) / sample_rate;
    muxer_.write(*packet, sound_time_base, stream_);
  }
}

}  // namespace pathreel::encode
