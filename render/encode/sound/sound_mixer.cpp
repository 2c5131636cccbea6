#include "encode/sound/sound_mixer.hpp"

#include <algorithm>

namespace pathreel::encode {
namespace {

int check_resampler(int result) { return check_libav(result, "resample the narration"); }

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

SoundMixer::SoundMixer(std::vector<Sound> sounds) : sounds_(std::move(sounds)) {
  std::stable_sort(sounds_.begin(), sounds_.end(),
                   [](const Sound& a, const Sound& b) { return a.start < b.start; });
}

void SoundMixer::start(const Sound& sound) {
  Playing playing{sample_at(sound.start), sample_at(sound.end), nullptr};
  if (playing.end <= std::max(playing.start, position_)) {
    return;
  }
  playing.resampler = std::make_unique<Resampler>(sound.file);
  // A sound that starts before the video does is joined part of the way through.
  for (std::int64_t late = position_ - playing.start; late > 0; late -= sample_rate) {
    std::vector<StereoSample> unheard(std::min<std::int64_t>(late, sample_rate));
    playing.resampler->add_to(unheard);
  }
  playing_.push_back(std::move(playing));
}

std::vector<StereoSample> SoundMixer::mix(int count) {
  const std::int64_t end = position_ + count;
  for (; started_ < sounds_.size() && sample_at(sounds_[started_].start) < end; ++started_) {
    start(sounds_[started_]);
  }
  std::vector<StereoSample> samples(count);
  for (const Playing& playing : playing_) {
    const std::int64_t from = std::max(playing.start, position_);
    playing.resampler->add_to(
        std::span(samples).subspan(from - position_, std::min(playing.end, end) - from));
  }
  std::erase_if(playing_, [&](const Playing& playing) { return playing.end <= end; });
  position_ = end;
  return samples;
}

}  // namespace pathreel::encode
