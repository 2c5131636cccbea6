#pragma once

#include <string>

#include "base/output_file.hpp"
#include "libav/libav.hpp"
#include "storyboard/timed_text.hpp"

namespace pathreel::encode {

/// Writes a container: add its streams, tags and chapters, `start`, `write` in order, `finish`.
/// Every failure is a WorkError that names the file.
class Muxer {
 public:
  Muxer(const char* format, const OutputFile& file);

  AVStream& add_stream();
  /// A stream for the packets of an open encoder.
  AVStream& add_stream(const AVCodecContext& encoder);
  /// An empty value is left out.
  void set_tag(const char* key, const std::string& value);
  void add_chapter(const story::TimedText& chapter);

  void start(const AvSettings& settings);
  /// Takes the packet's contents. `time_base` is that of its times.
  void write(AVPacket& packet, AVRational time_base, const AVStream& stream);
  void finish();

  void check(int result) const { check_libav(result, action_); }

 private:
  std::string action_;
  AvIo io_;
  Handle<AVFormatContext, avformat_free_context> context_;
};

}  // namespace pathreel::encode
