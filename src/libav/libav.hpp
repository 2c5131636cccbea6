#pragma once

#include <filesystem>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "base/handle.hpp"
#include "base/location.hpp"
#include "libav/libav_functions.hpp"

namespace pathreel {

using AvCodecContext = Handle<AVCodecContext, avcodec_free_context>;
using AvFrame = Handle<AVFrame, av_frame_free>;
using AvIo = Handle<AVIOContext, avio_closep>;
using AvPacket = Handle<AVPacket, av_packet_free>;
using AvPackets = std::vector<AvPacket>;

/// libav's allocators return null when memory runs out.
template <typename T>
T* allocated(T* pointer) {
  if (pointer == nullptr) {
    throw std::bad_alloc();
  }
  return pointer;
}

/// As in "no space left on device".
std::string libav_cause(int code);
/// A result that is not negative, or else a WorkError "cannot `action`: cause".
int check_libav(int result, const std::string& action);

using AvSettings = std::vector<std::pair<std::string, std::string>>;

/// Options for one call, which takes out those that it knows.
class AvOptions {
 public:
  explicit AvOptions(const AvSettings& settings);
  ~AvOptions() { av_dict_free(&dictionary_); }
  AvOptions(const AvOptions&) = delete;
  AvOptions& operator=(const AvOptions&) = delete;

  AVDictionary** address() { return &dictionary_; }
  /// libav itself says nothing of an option that it does not know.
  void check_all_taken() const;

 private:
  AVDictionary* dictionary_ = nullptr;
};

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

}  // namespace pathreel
