#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace pathreel {
namespace {

template <typename Number>
std::optional<Number> parse_whole(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  Number number{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  if (result.ec != std::errc() || result.ptr != end) {
    return std::nullopt;
  }
  return number;
}

}  // namespace

std::optional<std::int64_t> parse_integer(std::string_view text) {
  return parse_whole<std::int64_t>(text);
}

std::optional<double> parse_number(std::string_view text) {
  const auto number = parse_whole<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  const std::size_t first_digit = number < 0 ? 1 : 0;
  for (std::size_t at = text.size(); at > first_digit + 3;) {
    at -= 3;
    text.insert(at, 1, ',');
  }
  return text;
}

std::string short_number(double number, int decimals) {
  std::string text = fmt::format("{:.{}f}", number, decimals);
  if (text.find('.') != std::string::npos) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') {
      text.pop_back();
    }
  }
  return text == "-0" ? "0" : text;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string byte_size(std::uint64_t bytes) {
  const auto size = static_cast<double>(bytes);
  if (size < 1e3) {
    return counted(static_cast<std::int64_t>(bytes), "byte");
  }
  if (size < 999.5e3) {
    return short_number(size / 1e3, 0) + " KB";
  }
  return size < 999.95e6 ? short_number(size / 1e6, 1) + " MB"
                         : short_number(size / 1e9, 1) + " GB";
}

std::string byte_size_beside(std::uint64_t bytes, std::uint64_t limit) {
  return byte_size(bytes) == byte_size(limit) ? counted(static_cast<std::int64_t>(bytes), "byte")
                                              : byte_size(bytes);
}

}  // namespace pathreel
