#include "encode/libav.hpp"

#include <mutex>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathreel::encode {

void silence_libav() {
  static std::once_flag once;
  std::call_once(once, av_log_set_level, AV_LOG_QUIET);
}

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

}  // namespace pathreel::encode
