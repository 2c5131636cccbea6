#include "encode/sound/audio_decoder.hpp"

#include <fmt/format.h>

#include <span>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {
namespace {

constexpr const char* sound_formats = "wav,w64,aiff,caf,flac,mp3,aac,ogg,mov,matroska";
constexpr const char* save_again = "save the recording as WAV, FLAC, MP3, M4A or Ogg";

/// A frame at an absurd rate would take gigabytes to resample.
constexpr int least_sample_rate = 4000;
constexpr int most_sample_rate = 768'000;
/// The most that the resampler takes.
constexpr int most_channels = 64;

double seconds_of(const AVFrame& frame) { return 1.0 * frame.nb_samples / frame.sample_rate; }

std::string too_long() {
  return fmt::format("lasts over {} hours; cut the recording shorter", max_sound_hours);
}

}  // namespace

AudioDecoder::AudioDecoder(const std::filesystem::path& file, const Location& named_at)
    : name_(printable(file.string())),
      named_at_(named_at),
      input_(file, sound_formats, named_at),
      packet_(allocated(av_packet_alloc())),
      frame_(allocated(av_frame_alloc())) {
  const AVFormatContext* container = input_.container();
  if (container == nullptr) {
    fail(fmt::format("is not a sound file, or is damaged; {}", save_again));
  }
  for (AVStream* stream : std::span(container->streams, container->nb_streams)) {
    if (stream_ == nullptr && stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO) {
      stream_ = stream;
    } else {
      stream->discard = AVDISCARD_ALL;
    }
  }
  if (stream_ == nullptr) {
    fail(fmt::format("holds no sound; {}", save_again));
  }
  if (static_cast<double>(stream_->duration) * av_q2d(stream_->time_base) >
      max_sound_hours * 3600) {
    fail(too_long());
  }
  decoder_.reset(allocated(avcodec_alloc_context3(nullptr)));
  decoder_->pkt_timebase = stream_->time_base;
  const AVCodec* codec = avcodec_find_decoder(stream_->codecpar->codec_id);
  if (codec == nullptr || avcodec_parameters_to_context(decoder_.get(), stream_->codecpar) < 0 ||
      avcodec_open2(decoder_.get(), codec, nullptr) < 0) {
    fail(fmt::format("holds sound that cannot be decoded; {}", save_again));
  }
}

void AudioDecoder::fail(const std::string& fault) const {
  throw InputError(named_at_, fmt::format("'{}' {}", name_, fault));
}

void AudioDecoder::check_limits(const AVFrame& frame) {
  if (frame.sample_rate < least_sample_rate || frame.sample_rate > most_sample_rate) {
    fail(fmt::format("has a sample rate of {} Hz; save it at {} to {} Hz",
                     with_commas(frame.sample_rate), with_commas(least_sample_rate),
                     with_commas(most_sample_rate)));
  }
  if (frame.ch_layout.nb_channels > most_channels) {
    fail(fmt::format("has {} channels; mix it down to {} or fewer", frame.ch_layout.nb_channels,
                     most_channels));
  }
  seconds_ += seconds_of(frame);
  if (seconds_ > max_sound_hours * 3600) {
    fail(too_long());
  }
}

void AudioDecoder::feed_decoder() {
  const int read = av_read_frame(input_.container(), packet_.get());
  int result = read;
  if (read == AVERROR_EOF) {
    result = avcodec_send_packet(decoder_.get(), nullptr);
  } else if (read >= 0 && packet_->stream_index == stream_->index && packet_->size > 0) {
    result = avcodec_send_packet(decoder_.get(), packet_.get());
    // Players pass over such packets too: they are mostly tags that a recorder left in an MP3.
    result = result == AVERROR_INVALIDDATA ? 0 : result;
  }
  av_packet_unref(packet_.get());
  if (result < 0) {
    fail(fmt::format("is damaged; {}", save_again));
  }
}

const AVFrame* AudioDecoder::next() {
  while (true) {
    check_interrupt();
    const int result = avcodec_receive_frame(decoder_.get(), frame_.get());
    if (result >= 0) {
      check_limits(*frame_);
      return frame_.get();
    }
    if (result == AVERROR_EOF && seconds_ > 0) {
      return nullptr;
    }
    if (result == AVERROR_EOF) {
      fail(fmt::format("holds no sound; {}", save_again));
    }
    if (result != AVERROR(EAGAIN) && result != AVERROR_INVALIDDATA) {
      fail(fmt::format("is damaged; {}", save_again));
    }
    if (result == AVERROR(EAGAIN)) {
      feed_decoder();
    }
  }
}

double sound_seconds(const std::filesystem::path& file, const Location& named_at) {
  // A header's length can be a guess, and says nothing of damage further on.
  AudioDecoder recording(file, named_at);
  double seconds = 0;
  while (const AVFrame* frame = recording.next()) {
    seconds += seconds_of(*frame);
  }
  return seconds;
}

}  // namespace pathreel::encode
