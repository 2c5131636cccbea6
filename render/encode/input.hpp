#pragma once

#include <filesystem>

#include "base/location.hpp"
#include "encode/libav.hpp"

namespace pathreel::encode {

/// A media file that may come from a stranger. libav gets its bytes and can open nothing else: no
/// playlist, reference or URL inside it is followed.
class MediaInput {
 public:
  /// `formats` lists the demuxers to allow. A file that cannot be read is an InputError.
  MediaInput(const std::filesystem::path& file, const char* formats, const Location& named_at);

  /// Null if the file is of none of the formats, or its header is damaged.
  [[nodiscard]] AVFormatContext* container() const { return container_.get(); }

 private:
  AvIo io_;
  Handle<AVFormatContext, avformat_close_input> container_;
};

}  // namespace pathreel::encode
