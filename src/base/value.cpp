#include "base/value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace pathreel {
namespace {

Value scalar_value(std::string text) {
  Value value;
  value.kind = Value::Kind::scalar;
  value.text = std::move(text);
  return value;
}

bool is_json_number(std::string_view text) {
  if (!parse_number(text) || trim(text) != text) {
    return false;
  }
  const auto digit_at = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  const std::size_t first = text.starts_with('-') ? 1 : 0;
  const std::size_t point = text.find('.');
  return digit_at(first) && !(text[first] == '0' && digit_at(first + 1)) &&
         (point == std::string_view::npos || digit_at(point + 1));
}

void append_json(std::string& json, const Value& value) {
  const char* separator = "";
  switch (value.kind) {
    case Value::Kind::null:
      json += "null";
      break;
    case Value::Kind::scalar: {
      const bool bare = value.text == "true" || value.text == "false" || is_json_number(value.text);
      json += bare && !value.is_string ? value.text : json_string(value.text);
      break;
    }
    case Value::Kind::list:
      json += '[';
      for (const Value& item : value.items) {
        json += std::exchange(separator, ",");
        append_json(json, item);
      }
      json += ']';
      break;
    case Value::Kind::map:
      json += '{';
      for (const Member& member : value.members) {
        json += std::exchange(separator, ",") + json_string(member.key) + ':';
        append_json(json, member.value);
      }
      json += '}';
      break;
  }
}

}  // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value::~Value() = default;

// Taken by value, so that a tree can be replaced by one of its own branches.
Value& Value::operator=(Value other) noexcept {
  kind = other.kind;
  text.swap(other.text);
  is_string = other.is_string;
  items.swap(other.items);
  members.swap(other.members);
  where = std::move(other.where);
  return *this;
}

Value Value::string(std::string text) {
  Value value = scalar_value(std::move(text));
  value.is_string = true;
  return value;
}

Value Value::integer(std::int64_t number) { return scalar_value(std::to_string(number)); }

Value Value::number(double number) { return scalar_value(fmt::format("{}", number)); }

Value Value::flag(bool flag) { return scalar_value(flag ? "true" : "false"); }

Value Value::list() { return list({}); }

Value Value::list(std::vector<Value> items) {
  Value value;
  value.kind = Kind::list;
  value.items = std::move(items);
  return value;
}

Value Value::map() {
  Value value;
  value.kind = Kind::map;
  return value;
}

const Value* Value::find(std::string_view key) const {
  const auto found = std::find_if(members.begin(), members.end(),
                                  [&](const Member& member) { return member.key == key; });
  return found == members.end() ? nullptr : &found->value;
}

Value* Value::find(std::string_view key) {
  return const_cast<Value*>(std::as_const(*this).find(key));
}

Value& Value::set(std::string_view key, Value value) {
  kind = Kind::map;
  if (Value* known = find(key)) {
    return *known = std::move(value);
  }
  members.push_back({std::string(key), value.where, std::move(value)});
  return members.back().value;
}

void Value::erase(std::string_view key) {
  std::erase_if(members, [&](const Member& member) { return member.key == key; });
}

std::string to_json(const Value& value) {
  std::string json;
  append_json(json, value);
  return json;
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const std::string_view valid = text.substr(0, invalid_utf8(text).value_or(text.size()));
    for (std::size_t i = 0; i < valid.size(); ++i) {
      const auto byte = static_cast<unsigned char>(valid[i]);
      // U+0080 to U+009F are control codes too, and a terminal obeys them.
      const bool high_control = byte == 0xC2 && static_cast<unsigned char>(valid[i + 1]) < 0xA0;
      if (byte == '"' || byte == '\\' || byte == '\n') {
        json += {'\\', byte == '\n' ? 'n' : valid[i]};
      } else if (byte < 0x20 || byte == 0x7F || high_control) {
        json += fmt::format("\\u{:04x}", static_cast<unsigned char>(valid[high_control ? ++i : i]));
      } else {
        json += valid[i];
      }
    }
    text.remove_prefix(valid.size());
    if (!text.empty()) {
      json += "\\ufffd";
      text.remove_prefix(1);
    }
  }
  return json + '"';
}

}  // namespace pathreel
