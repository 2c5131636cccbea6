#pragma once

#include "encode/libav/encoder.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {

/// A container with the codecs that go in it.
struct MovieFormat {
  const char* muxer = nullptr;
  AvSettings muxer_settings;
  Codec video;
  AVPixelFormat pixel_layout = AV_PIX_FMT_YUV420P;
  Codec sound;
  AVSampleFormat sample_layout = AV_SAMPLE_FMT_FLT;
  AVCodecID subtitles = AV_CODEC_ID_NONE;
  bool carries_recipe = false;
};

/// Streams a video's picture, sound, subtitles and chapters into the file.
void write_movie(const VideoSpec& video, const MovieFormat& format, OutputFile& file);

}  // namespace pathreel::encode
