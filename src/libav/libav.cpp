#include "libav/libav.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathreel {
namespace {

int refuse_to_open(AVFormatContext* /*container*/, AVIOContext** /*io*/, const char* /*url*/,
                   int /*flags*/, AVDictionary** /*options*/) {
  return AVERROR(EPERM);
}

AvIo open_regular_file(const std::filesystem::path& file, const Location& named_at) {
  const auto unreadable = [&](const std::string& cause) {
    return InputError(named_at, fmt::format("cannot read '{}': {}; check the file's name",
                                            printable(file.string()), cause));
  };
  std::error_code failure;
  if (const auto status = std::filesystem::status(file, failure);
      exists(status) && !is_regular_file(status)) {
    // Opening a pipe would wait for ever.
    throw unreadable(is_directory(status) ? "it is a folder" : "it is a pipe or a device");
  }
  AVIOContext* io = nullptr;
  if (const int result = avio_open(&io, ("file:" + file.string()).c_str(), AVIO_FLAG_READ);
      result < 0) {
    throw unreadable(libav_cause(result));
  }
  return AvIo(io);
}

}  // namespace

std::string libav_cause(int code) {
  char text[AV_ERROR_MAX_STRING_SIZE] = {};
  av_strerror(code, text, sizeof text);
  return lower(text);
}

int check_libav(int result, const std::string& action) {
  if (result < 0) {
    throw WorkError("cannot " + action + ": " + libav_cause(result));
  }
  return result;
}

AvOptions::AvOptions(const AvSettings& settings) {
  for (const auto& [name, value] : settings) {
    if (av_dict_set(&dictionary_, name.c_str(), value.c_str(), 0) < 0) {
      av_dict_free(&dictionary_);
      throw std::bad_alloc();
    }
  }
}

void AvOptions::check_all_taken() const {
  if (const auto* left = av_dict_get(dictionary_, "", nullptr, AV_DICT_IGNORE_SUFFIX)) {
    throw WorkError(std::string("this build of libav lacks the option '") + left->key +
                    "'; use FFmpeg 5.1 or later");
  }
}

MediaInput::MediaInput(const std::filesystem::path& file, const char* formats,
                       const Location& named_at) {
  io_ = open_regular_file(file, named_at);
  AvOptions options({{"format_whitelist", formats}, {"protocol_whitelist", "none"}});
  AVFormatContext* container = allocated(avformat_alloc_context());
  container->pb = io_.get();
  container->io_open = refuse_to_open;
  // The name only helps to tell the format. On failure libav frees the context.
  const std::string name = "input" + file.extension().string();
  if (avformat_open_input(&container, name.c_str(), nullptr, options.address()) >= 0) {
    container_.reset(container);
  }
}

}  // namespace pathreel
