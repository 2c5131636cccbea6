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

/// The library leaves U+007F to U+009F bare, and a terminal obeys them.
std::string with_high_controls_escaped(std::string_view json) {
  std::string result;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const bool two_bytes = json[at] == '\xC2' && static_cast<unsigned char>(json[at + 1]) < 0xA0;
    if (two_bytes || json[at] == '\x7F') {
      at += two_bytes ? 1 : 0;
      result += fmt::format("\\u{:04x}", static_cast<unsigned char>(json[at]));
    } else {
      result += json[at];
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
  return with_high_controls_escaped(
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
