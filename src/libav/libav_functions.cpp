#include "libav/libav_functions.hpp"

#include <string_view>

#include "base/lazy_library.hpp"

namespace pathreel {
namespace {

/// libavcodec and libavutil come with libavformat, and are searched with it.
LazyLibrary open_libavformat() {
  const LazyLibrary library(PATHREEL_LIB_avformat);
  // libav is not to print: every error is reported from its return code.
  PATHREEL_LAZY(library, av_log_set_level)(AV_LOG_QUIET);
  return library;
}

}  // namespace

void* find_in_libav(const char* name) {
  static const LazyLibrary format = open_libavformat();
  static const LazyLibrary resample(PATHREEL_LIB_swresample);
  static const LazyLibrary scale(PATHREEL_LIB_swscale);
  const std::string_view prefix(name, 4);
  return (prefix == "swr_" ? resample : prefix == "sws_" ? scale : format).symbol(name);
}

}  // namespace pathreel
