#include "base/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace pathreel {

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

Value Value::plain(std::string text) {
  Value value;
  value.kind = Kind::scalar;
  value.text = std::move(text);
  return value;
}

Value Value::string(std::string text) {
  Value value = plain(std::move(text));
  value.is_string = true;
  return value;
}

Value Value::integer(std::int64_t number) { return plain(std::to_string(number)); }

Value Value::number(double number) { return plain(fmt::format("{}", number)); }

Value Value::flag(bool flag) { return plain(flag ? "true" : "false"); }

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

Value pair_value(std::int64_t first, std::int64_t second) {
  return Value::list({Value::integer(first), Value::integer(second)});
}

std::string quoted(const Value& value) {
  if (value.is_scalar()) {
    return in_quotes(value.text);
  }
  return value.is_null() ? "empty" : value.is_list() ? "this list" : "a mapping";
}

std::string to_json(const Value& value) {
  if (value.is_list()) {
    return json_list(value.items, to_json, JsonSpacing::compact);
  }
  if (value.is_map()) {
    JsonObject object(JsonSpacing::compact);
    for (const Member& member : value.members) {
      object.raw(member.key, to_json(member.value));
    }
    return object.str();
  }
  if (value.is_null()) {
    return "null";
  }
  const bool bare = !value.is_string &&
                    (value.text == "true" || value.text == "false" || is_json_number(value.text));
  return bare ? value.text : json_string(value.text);
}

}  // namespace pathreel
