#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace pathreel {
namespace {

std::string with_replaced(std::string_view text, char character, std::string_view replacement) {
  std::string result;
  for (const char c : text) {
    result += c == character ? replacement : std::string_view(&c, 1);
  }
  return result;
}

bool is_plain(char c, std::string_view marks) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
         marks.find(c) != std::string_view::npos;
}

}  // namespace

std::string in_quotes(std::string_view text) {
  const std::string_view head = first_characters(text, 60);
  return "'" + with_replaced(printable(head), '\n', "\\n") +
         (head.size() < text.size() ? "...'" : "'");
}

std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  const std::string_view start = trim(field);
  if (!start.empty() && std::string_view("=+-@").find(start.front()) != std::string_view::npos) {
    field.insert(0, 1, '\'');
  }
  if (field.find_first_of(",;\"\n") == std::string::npos) {
    return field;
  }
  return '"' + with_replaced(field, '"', "\"\"") + '"';
}

std::string html_text(std::string_view text) {
  std::string result = with_replaced(text, '&', "&amp;");
  result = with_replaced(with_replaced(result, '<', "&lt;"), '>', "&gt;");
  return with_replaced(with_replaced(result, '"', "&quot;"), '\'', "&#39;");
}

std::string url_path(std::string_view path) {
  std::string address;
  for (const char c : path) {
    address += is_plain(c, "/-_.~") ? std::string(1, c)
                                    : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return address;
}

std::string shell_word(std::string_view text) {
  const auto plain = [](char c) { return is_plain(c, "_-+=./,:@"); };
  if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) {
    return std::string(text);
  }
  return "'" + with_replaced(text, '\'', "'\\''") + "'";
}

}  // namespace pathreel
