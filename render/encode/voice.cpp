#include "encode/voice.hpp"

extern "C" {
#include <libavutil/opt.h>
}

#include <algorithm>

namespace pathreel::encode {
namespace {

int check_resampler(int result) { return check_libav(result, "resample the narration"); }

}  // namespace

void Voice::adapt_to(const AVFrame& frame) {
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
  resampler_.reset(resampler);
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

void Voice::resample(const AVFrame* frame) {
  if (!resampler_) {
    return;
  }
  const int count = frame != nullptr ? frame->nb_samples : 0;
  const int room = check_resampler(swr_get_out_samples(resampler_.get(), count));
  const std::size_t before = ready_.size();
  ready_.resize(before + room + 1);
  auto* output = reinterpret_cast<std::uint8_t*>(&ready_[before]);
  auto** input =
      frame != nullptr ? const_cast<const std::uint8_t**>(frame->extended_data) : nullptr;
  const int made = check_resampler(swr_convert(resampler_.get(), &output, room, input, count));
  ready_.resize(before + made);
}

void Voice::add_to(std::span<StereoSample> mix) {
  while (ready_.size() < mix.size() && !ended_) {
    const AVFrame* frame = recording_.next();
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

}  // namespace pathreel::encode
