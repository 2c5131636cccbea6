#include "encode/sound/sound_track.hpp"

extern "C" {
#include <libavutil/opt.h>
}

#include <algorithm>
#include <cmath>

namespace pathreel::encode {
namespace {

int check_resampler(int result) { return check_libav(result, "resample the narration"); }

std::int64_t sample_at(double seconds) { return std::llround(seconds * sample_rate); }

}  // namespace

void Resampler::adapt_to(const AVFrame& frame) {
  const std::array kind{frame.format, frame.sample_rate, frame.ch_layout.nb_channels};
  if (kind == input_kind_) {
    return;
  }
  resample(nullptr);
  input_kind_ = kind;
  AVChannelLayout from = frame.ch_layout;
  AVChannelLayout stereo{};
  av_channel_layout_default(&stereo, 2);
  if (from.order != AV_CHANNEL_ORDER_NATIVE || from.nb_channels == 1) {
    av_channel_layout_default(&from, frame.ch_layout.nb_channels);
  }
  SwrContext* resampler = nullptr;
  check_resampler(swr_alloc_set_opts2(&resampler, &stereo, AV_SAMPLE_FMT_FLT, sample_rate, &from,
                                      static_cast<AVSampleFormat>(frame.format), frame.sample_rate,
                                      0, nullptr));
  context_.reset(resampler);
  // Left to itself, the resampler would let six channels clip and make one quieter. It also refuses
  // channels that are no known set of speakers, such as a field recorder's tracks.
  check_resampler(av_opt_set_double(resampler, "rematrix_maxval", 1, 0));
  if (const int channels = from.nb_channels; channels == 1 || swr_init(resampler) < 0) {
    swr_close(resampler);
    const std::vector<double> evenly(2 * static_cast<std::size_t>(channels), 1.0 / channels);
    check_resampler(swr_set_matrix(resampler, evenly.data(), channels));
    check_resampler(swr_init(resampler));
  }
}

void Resampler::resample(const AVFrame* frame) {
  if (!context_) {
    return;
  }
  const int count = frame != nullptr ? frame->nb_samples : 0;
  const int room = check_resampler(swr_get_out_samples(context_.get(), count));
  const std::size_t before = ready_.size();
  ready_.resize(before + room + 1);
  auto* output = reinterpret_cast<std::uint8_t*>(&ready_[before]);
  auto** input =
      frame != nullptr ? const_cast<const std::uint8_t**>(frame->extended_data) : nullptr;
  const int made = check_resampler(swr_convert(context_.get(), &output, room, input, count));
  ready_.resize(before + made);
}

void Resampler::add_to(std::span<StereoSample> mix) {
  while (ready_.size() < mix.size() && !ended_) {
    const AVFrame* frame = decoder_.next();
    ended_ = frame == nullptr;
    if (frame != nullptr) {
      adapt_to(*frame);
    }
    resample(frame);
  }
  const auto count = std::min(std::ssize(ready_), std::ssize(mix));
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    mix[i][0] += ready_[i][0];
    mix[i][1] += ready_[i][1];
  }
  ready_.erase(ready_.begin(), ready_.begin() + count);
}

SoundTrack::SoundTrack(const VideoSpec& video, Codec codec, AVSampleFormat layout, Muxer& muxer)
    : sounds_(video.sounds),
      resamplers_(video.sounds.size()),
      encoder_(std::move(codec), muxer),
      length_(sample_at(static_cast<double>(video.frame_count) / video.fps)) {
  AVCodecContext& context = encoder_.context();
  context.sample_fmt = layout;
  context.sample_rate = sample_rate;
  context.time_base = {1, sample_rate};
  av_channel_layout_default(&context.ch_layout, 2);
  encoder_.open();
  // An encoder adds some milliseconds at the start. As many are dropped from the video's sound,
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
      resamplers_[i].reset();
      continue;
    }
    if (!resamplers_[i]) {
      resamplers_[i] = std::make_unique<Resampler>(sounds_[i].file);
      // A sound that starts before the video does is joined part of the way through.
      for (auto late = from - sample_at(sounds_[i].start); late > 0; late -= sample_rate) {
        std::vector<StereoSample> unheard(std::min<std::int64_t>(late, sample_rate));
        resamplers_[i]->add_to(unheard);
      }
    }
    resamplers_[i]->add_to(std::span(samples).subspan(from - position_, to - from));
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
