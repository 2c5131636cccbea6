#include "encode/text/subtitle_track.hpp"

#include <algorithm>
#include <cstring>

#include "base/text.hpp"
#include "encode/text/subtitle_text.hpp"

namespace pathreel::encode {
namespace {

constexpr AVRational subtitle_time_base{1, 1000};
/// A sample's length is 16 bits, and a character is at most 4 bytes.
constexpr std::size_t max_timed_text_characters = 16'000;

/// The sample description of 3GPP timed text (TS 26.245, 5.16).
std::string timed_text_description(Size frame) {
  using namespace std::string_literals;
  std::string bytes = "\0\0\0\0"s;                                     // No display flags.
  bytes += "\x01\xFF"s;                                                // Centred, at the bottom.
  bytes += "\0\0\0\xC0"s;                                              // On nearly opaque black.
  bytes.append(8, '\0');                                               // The default text box.
  bytes += "\0\0\0\0\0\x01\0"s;                                        // Font 1, plain.
  bytes += static_cast<char>(std::clamp(frame.height / 22, 12, 127));  // Its size.
  bytes += "\xFF\xFF\xFF\xFF"s;                                        // White.
  return bytes + "\0\0\0\x17"s + "ftab\0\x01\0\x01\x0A"s + "Sans-Serif";
}

std::string timed_text_sample(std::string_view whole) {
  const std::string text(first_characters(whole, max_timed_text_characters));
  return std::string{static_cast<char>(text.size() >> 8U), static_cast<char>(text.size())} + text;
}

}  // namespace

SubtitleTrack::SubtitleTrack(const VideoSpec& video, AVCodecID codec, Muxer& muxer)
    : muxer_(muxer) {
  std::vector<story::TimedText> within = video.subtitles;
  for (story::TimedText& subtitle : within) {
    subtitle.end = std::min(subtitle.end, static_cast<double>(video.frame_count) / video.fps);
  }
  subtitles_ = without_overlaps(tidy_subtitles(std::move(within)));
  if (subtitles_.empty()) {
    return;
  }
  stream_ = &muxer.add_stream();
  stream_->time_base = subtitle_time_base;
  AVCodecParameters& parameters = *stream_->codecpar;
  parameters.codec_type = AVMEDIA_TYPE_SUBTITLE;
  parameters.codec_id = codec;
  if (codec == AV_CODEC_ID_MOV_TEXT) {
    const std::string description = timed_text_description(video.size);
    parameters.extradata = static_cast<std::uint8_t*>(
        allocated(av_mallocz(description.size() + AV_INPUT_BUFFER_PADDING_SIZE)));
    std::copy(description.begin(), description.end(), parameters.extradata);
    parameters.extradata_size = static_cast<int>(description.size());
    parameters.width = video.size.width;
    parameters.height = video.size.height;
  }
}

void SubtitleTrack::write(const story::TimedText& subtitle) {
  const std::string sample = stream_->codecpar->codec_id == AV_CODEC_ID_MOV_TEXT
                                 ? timed_text_sample(subtitle.text)
                                 : vtt_text(subtitle.text);
  const AvPacket packet(allocated(av_packet_alloc()));
  muxer_.check(av_new_packet(packet.get(), static_cast<int>(sample.size())));
  std::copy(sample.begin(), sample.end(), packet->data);
  packet->pts = packet->dts = milliseconds(subtitle.start);
  packet->duration = milliseconds(subtitle.end) - packet->pts;
  packet->flags |= AV_PKT_FLAG_KEY;
  muxer_.write(*packet, subtitle_time_base, *stream_);
}

void SubtitleTrack::write_until(double seconds) {
  for (; written_ < subtitles_.size() && subtitles_[written_].start < seconds; ++written_) {
    write(subtitles_[written_]);
  }
}

}  // namespace pathreel::encode
