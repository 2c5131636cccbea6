#include "base/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace pathreel {
namespace {

constexpr std::string_view white_space = " \t\n\r\f\v";

/// Edits between two words, where swapping neighbours counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(above.begin(), above.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
    older.swap(above);
    above.swap(row);
  }
  return above.back();
}

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

struct Character {
  char32_t code = 0;
  std::size_t length = 0;  ///< 0 if the bytes are no UTF-8.
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) {
    return {lead, 1};
  }
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) {
    return {};
  }
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (!continues_character(text[i])) {
      return {};
    }
    code = (code << 6U) | (static_cast<unsigned char>(text[i]) & 0x3FU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return overlong || surrogate || code > 0x10FFFF ? Character{} : Character{code, length};
}

template <typename Number>
std::optional<Number> parse_whole(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  Number number{};
  const char* end = text.data() + text.size();
  const auto result = [&] {
    // libc++ has no from_chars for doubles before version 20.
    if constexpr (std::is_floating_point_v<Number>) {
      return fast_float::from_chars(text.data(), end, number);
    } else {
      return std::from_chars(text.data(), end, number);
    }
  }();
  if (result.ec != std::errc() || result.ptr != end) {
    return std::nullopt;
  }
  return number;
}

bool is_plain(char c, std::string_view marks) {
  return is_ascii_letter(c) || is_digit(c) || marks.find(c) != std::string_view::npos;
}

}  // namespace

bool is_in_word(std::string_view text, std::size_t at) {
  if (at >= text.size()) {
    return false;
  }
  while (at > 0 && continues_character(text[at])) {
    --at;
  }
  const char32_t code = first_character(text.substr(at)).code;
  // These ranges hold the punctuation, the arrows and the signs of mathematics.
  const bool is_sign =
      code < 0xC0 || code == U'×' || code == U'÷' || (code >= 0x2000 && code <= 0x303F);
  return !is_sign || is_plain(text[at], "");
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') {
      c = static_cast<char>(c - 'A' + 'a');
    }
  }
  return result;
}

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(white_space);
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> pieces;
  while (!(text = trim(text)).empty()) {
    pieces.push_back(text.substr(0, text.find_first_of(white_space)));
    text.remove_prefix(pieces.back().size());
  }
  return pieces;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

void append_part(std::string& text, std::string_view separator, std::string_view part) {
  text.append(text.empty() || part.empty() ? "" : separator).append(part);
}

std::string listing(std::span<const std::string> items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) {
      text += i + 1 == items.size() ? " " + std::string(last) + " " : ", ";
    }
    text += items[i];
  }
  return text;
}

const std::string* nearest_word(std::string_view word, std::span<const std::string> known) {
  const std::string typed = lower(word.substr(0, 64));
  const std::string* nearest = nullptr;
  std::size_t least = std::max<std::size_t>(typed.size() / 3, 1) + 1;
  for (const std::string& candidate : known) {
    const std::string name = lower(candidate);
    std::size_t distance = edit_distance(typed, name);
    if (std::min(typed.size(), name.size()) >= 4 &&
        (name.starts_with(typed) || typed.starts_with(name))) {
      distance = std::min<std::size_t>(distance, 1);
    }
    // A name of one letter is one edit from anything as short.
    if (distance < least && distance < std::max(typed.size(), name.size())) {
      least = distance;
      nearest = &candidate;
    }
  }
  return nearest;
}

std::string suggest(std::string_view word, std::span<const std::string> known) {
  if (const std::string* nearest = nearest_word(word, known)) {
    return "did you mean '" + *nearest + "'?";
  }
  return known.empty() ? "leave it out" : "use " + listing(known);
}

std::optional<std::size_t> invalid_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = first_character(text.substr(at)).length;
    if (length == 0) {
      return at;
    }
    at += length;
  }
  return std::nullopt;
}

std::size_t count_characters(std::string_view text) {
  return text.size() -
         static_cast<std::size_t>(std::count_if(text.begin(), text.end(), continues_character));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::size_t at = 0;
  for (; at < text.size() && count > 0; --count) {
    // An invalid byte counts as a character, so that binary data is cut short too.
    at += std::max<std::size_t>(first_character(text.substr(at)).length, 1);
  }
  return text.substr(0, at);
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    const bool control = (code < 0x20 && code != '\n') || (code >= 0x7F && code < 0xA0);
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    if (length == 0) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    } else if (code == '\t') {
      shown += "\\t";
    } else if (control) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
    } else if (reorders) {
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      shown += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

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

std::string in_quotes(std::string_view text) {
  const std::string_view head = first_characters(text, 60);
  return "'" + replaced(printable(head), "\n", "\\n") + (head.size() < text.size() ? "...'" : "'");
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
  return '"' + replaced(field, "\"", "\"\"") + '"';
}

std::string html_text(std::string_view text) {
  std::string result = replaced(text, "&", "&amp;");
  result = replaced(replaced(result, "<", "&lt;"), ">", "&gt;");
  return replaced(replaced(result, "\"", "&quot;"), "'", "&#39;");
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
  return "'" + replaced(text, "'", "'\\''") + "'";
}

}  // namespace pathreel
