#pragma once

#include <vector>

#include "encode/libav/muxer.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {

/// A video's subtitles as a track, if it has any.
///
/// The samples are made here, because libav's encoders read `{\b1}` and `\N` as markup.
class SubtitleTrack {
 public:
  /// `codec` is AV_CODEC_ID_MOV_TEXT or AV_CODEC_ID_WEBVTT.
  SubtitleTrack(const VideoSpec& video, AVCodecID codec, Muxer& muxer);

  /// Writes those that start before this time.
  void write_until(double seconds);

 private:
  void write(const story::TimedText& subtitle);

  Muxer& muxer_;
  AVStream* stream_ = nullptr;
  std::vector<story::TimedText> subtitles_;
  std::size_t written_ = 0;
};

}  // namespace pathreel::encode
