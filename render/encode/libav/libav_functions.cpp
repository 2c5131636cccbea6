#include "encode/libav/libav_functions.hpp"

#include <fmt/format.h>

#include <string_view>

#include "base/lazy_library.hpp"

namespace pathreel::encode {
namespace {

/// `version` is the major one, which must be that of the headers.
LazyLibrary open_libav_part(const char* name, int version) {
#ifdef __APPLE__
  return LazyLibrary(fmt::format("lib{}.{}.dylib", name, version).c_str());
#else
  return LazyLibrary(fmt::format("lib{}.so.{}", name, version).c_str());
#endif
}

/// libavcodec and libavutil come with libavformat, and are searched with it.
LazyLibrary open_libavformat() {
  const LazyLibrary library = open_libav_part("avformat", LIBAVFORMAT_VERSION_MAJOR);
  // libav is not to print: every error is reported from its return code.
  PATHREEL_LAZY(library, av_log_set_level)(AV_LOG_QUIET);
  return library;
}

}  // namespace

void* find_in_libav(const char* name) {
  static const LazyLibrary format = open_libavformat();
  static const LazyLibrary resample = open_libav_part("swresample", LIBSWRESAMPLE_VERSION_MAJOR);
  return (std::string_view(name).starts_with("swr_") ? resample : format).symbol(name);
}

}  // namespace pathreel::encode
