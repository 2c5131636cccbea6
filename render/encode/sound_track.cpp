#include "encode/sound_track.hpp"

#include <algorithm>
#include <cmath>

namespace pathreel::encode {
namespace {

std::int64_t sample_at(double seconds) { return std::llround(seconds * sample_rate); }

}  // namespace

SoundTrack::SoundTrack(const VideoSpec& film, Codec codec, AVSampleFormat layout, Muxer& muxer)
    : sounds_(film.sounds),
      voices_(film.sounds.size()),
      encoder_(std::move(codec), muxer),
      length_(sample_at(static_cast<double>(film.frame_count) / film.fps)) {
  AVCodecContext& context = encoder_.context();
  context.sample_fmt = layout;
  context.sample_rate = sample_rate;
  context.time_base = {1, sample_rate};
  av_channel_layout_default(&context.ch_layout, 2);
  encoder_.open();
  // An encoder begins with some milliseconds of its own. They take the place of the film's first,
  // so that sound and picture are in step without an edit list, which some players ignore.
  mix(context.initial_padding);
  length_ = std::max(length_, position_ + 1);
}

std::vector<StereoSample> SoundTrack::mix(int count) {
  std::vector<StereoSample> samples(count);
  for (std::size_t i = 0; i < sounds_.size(); ++i) {
    const std::int64_t from = std::max(sample_at(sounds_[i].start), position_);
    const std::int64_t to = std::min(sample_at(sounds_[i].end), position_ + count);
    if (from >= to) {
      voices_[i].reset();
      continue;
    }
    if (!voices_[i]) {
      voices_[i] = std::make_unique<Voice>(sounds_[i].file);
      // A sound that starts before the film does is joined part of the way through.
      for (auto late = from - sample_at(sounds_[i].start); late > 0; late -= sample_rate) {
        std::vector<StereoSample> unheard(std::min<std::int64_t>(late, sample_rate));
        voices_[i]->add_to(unheard);
      }
    }
    voices_[i]->add_to(std::span(samples).subspan(from - position_, to - from));
  }
  position_ += count;
  return samples;
}

void SoundTrack::send(const std::vector<StereoSample>& samples) {
  const AVCodecContext& context = encoder_.context();
  const AvFrame frame(allocated(av_frame_alloc()));
  frame->format = context.sample_fmt;
  frame->sample_rate = sample_rate;
  frame->nb_samples = static_cast<int>(samples.size());
  frame->pts = position_ - frame->nb_samples;
  encoder_.check(av_channel_layout_copy(&frame->ch_layout, &context.ch_layout));
  encoder_.check(av_frame_get_buffer(frame.get(), 0));
  const bool planar = context.sample_fmt == AV_SAMPLE_FMT_FLTP;
  for (std::size_t channel = 0; channel < 2; ++channel) {
    auto* plane = reinterpret_cast<float*>(frame->data[planar ? channel : 0]);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const float value = samples[i][channel];
      plane[planar ? i : 2 * i + channel] = std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F);
    }
  }
  encoder_.send(*frame);
}

void SoundTrack::write_until(double seconds) {
  while (position_ < length_ && position_ <= sample_at(seconds) + encoder_.context().frame_size) {
    send(mix(static_cast<int>(
        std::min<std::int64_t>(encoder_.context().frame_size, length_ - position_))));
  }
}

}  // namespace pathreel::encode
