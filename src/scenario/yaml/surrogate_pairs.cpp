#include "scenario/yaml/surrogate_pairs.hpp"

#include <fmt/format.h>

#include <charconv>
#include <string_view>

namespace pathreel::scenario {
namespace {

constexpr std::size_t escape_length = 6;
constexpr std::size_t pair_length = 2 * escape_length;

/// The ten bits of the escape that starts `text`, if it is one of the 1,024 from `first`; else -1.
int surrogate_bits(std::string_view text, int first) {
  int code = 0;
  if (text.starts_with("\\u")) {
    std::from_chars(text.data() + 2, text.data() + escape_length, code, 16);
  }
  return code >= first && code < first + 0x400 ? code - first : -1;
}

}  // namespace

std::string SurrogatePairs::hide(std::string text) {
  for (std::size_t at = text.find("\\u");
       at != std::string::npos && at + pair_length <= text.size(); at = text.find("\\u", at + 1)) {
    const std::string pair = text.substr(at, pair_length);
    const int high = surrogate_bits(pair, 0xD800);
    const int low = surrogate_bits(std::string_view(pair).substr(escape_length), 0xDC00);
    if (high >= 0 && low >= 0) {
      const std::string stand_in = fmt::format("\\U{:08X}\\0", 0x10000 + high * 0x400 + low);
      typed_[stand_in] = pair;
      text.replace(at, pair_length, stand_in);
    }
  }
  return text;
}

std::string SurrogatePairs::restore(std::string scalar, bool double_quoted) const {
  if (typed_.empty()) {
    return scalar;
  }
  std::string meant;
  for (std::size_t at = 0; at < scalar.size(); ++at) {
    const auto pair =
        scalar[at] == '\\' ? typed_.find(scalar.substr(at, pair_length)) : typed_.end();
    const bool after_four_bytes = at >= 4 && static_cast<unsigned char>(scalar[at - 4]) >= 0xF0;
    if (!double_quoted && pair != typed_.end()) {
      meant += pair->second;
      at += pair_length - 1;
    } else if (scalar[at] != '\0' || !after_four_bytes) {
      meant += scalar[at];
    }
  }
  return meant;
}

}  // namespace pathreel::scenario
