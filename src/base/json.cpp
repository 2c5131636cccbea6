#include "base/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace pathreel {
namespace {

void append_mark(std::string& json, char mark, JsonSpacing spacing) {
  json += mark;
  if (spacing == JsonSpacing::spaced) {
    json += ' ';
  }
}

/// The library leaves U+007F to U+009F bare, and a terminal obeys them. They, U+FFFD and the
/// short escapes other than `\n` are written by number, as trace format 1 has them.
std::string with_numbered_escapes(std::string_view json) {
  constexpr std::string_view letters = "btfr";
  constexpr std::string_view codes = "\b\t\f\r";
  std::string result;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const std::string_view rest = json.substr(at);
    if (rest[0] == '\\') {
      const std::size_t letter = letters.find(json[++at]);
      result += letter == std::string_view::npos
                    ? std::string(rest.substr(0, 2))
                    : fmt::format("\\u{:04x}", static_cast<int>(codes[letter]));
    } else if (rest[0] == '\x7F') {
      result += "\\u007f";
    } else if (rest[0] == '\xC2' && static_cast<unsigned char>(rest[1]) < 0xA0) {
      result += fmt::format("\\u{:04x}", static_cast<unsigned char>(json[++at]));
    } else if (rest.starts_with("\xEF\xBF\xBD")) {
      result += "\\ufffd";
      at += 2;
    } else {
      result += rest[0];
    }
  }
  return result;
}

}  // namespace

std::string json_string(std::string_view text) {
  // Keys and most values need no escapes, and an export writes millions of them.
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, plain)) {
    return fmt::format("\"{}\"", text);
  }
  return with_numbered_escapes(
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

std::string json_number(std::optional<double> number) {
  if (!number) {
    return "null";
  }
  if (std::abs(*number) < 1e18 && *number == std::floor(*number)) {
    return std::to_string(static_cast<std::int64_t>(*number));
  }
  // Beyond this a double has no nine decimals to give.
  return std::abs(*number) < 1e6 ? short_number(*number, 9) : fmt::format("{:.15g}", *number);
}

bool is_json_number(std::string_view text) {
  return parse_number(text) && trim(text) == text && nlohmann::json::accept(text);
}

JsonList& JsonList::raw(std::string_view json) {
  if (!items_.empty()) {
    append_mark(items_, ',', spacing_);
  }
  items_ += json;
  return *this;
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  if (!fields_.empty()) {
    append_mark(fields_, ',', spacing_);
  }
  fields_ += json_string(key);
  append_mark(fields_, ':', spacing_);
  fields_ += json;
  return *this;
}

JsonObject& JsonObject::text(std::string_view key, std::string_view text) {
  return raw(key, json_string(text));
}

JsonObject& JsonObject::integer(std::string_view key, std::int64_t number) {
  return raw(key, std::to_string(number));
}

JsonObject& JsonObject::number(std::string_view key, std::optional<double> number) {
  return raw(key, json_number(number));
}

JsonObject& JsonObject::flag(std::string_view key, std::optional<bool> flag) {
  return raw(key, !flag ? "null" : *flag ? "true" : "false");
}

}  // namespace pathreel
