#include "language/capitals.hpp"

#include <glib.h>

#include <array>

#include "base/text.hpp"

namespace pathreel {

std::string capitalised(std::string_view words) {
  if (words.empty()) {
    return {};
  }
  const std::string first(first_characters(words, 1));
  std::array<char, 6> capital{};
  const auto length = static_cast<std::size_t>(
      g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(first.c_str())), capital.data()));
  return std::string(capital.data(), length).append(words.substr(first.size()));
}

}  // namespace pathreel
