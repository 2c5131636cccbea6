#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/location.hpp"

namespace pathreel {

struct Member;

/// A tree of settings in which each value remembers where it was written.
struct Value {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  Kind kind = Kind::null;
  std::string text;             ///< A scalar as written. Its reader gives it a type.
  bool is_string = false;       ///< Written back in quotes even if it looks like a number.
  std::vector<Value> items;     ///< A list's.
  std::vector<Member> members;  ///< A map's, in the order written.
  Location where;               ///< For a block scalar, its first line of content.

  // Out of line, because Member is not complete here.
  Value();
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(Value other) noexcept;
  ~Value();

  static Value string(std::string text);
  /// Text as if it were typed without quotes, so that it may be a number or a flag.
  static Value plain(std::string text);
  static Value integer(std::int64_t number);
  static Value number(double number);
  static Value flag(bool flag);
  static Value list();
  static Value list(std::vector<Value> items);
  static Value map();

  [[nodiscard]] bool is_null() const { return kind == Kind::null; }
  [[nodiscard]] bool is_scalar() const { return kind == Kind::scalar; }
  [[nodiscard]] bool is_list() const { return kind == Kind::list; }
  [[nodiscard]] bool is_map() const { return kind == Kind::map; }

  /// The value under `key`, or null if there is none or this is no map.
  [[nodiscard]] const Value* find(std::string_view key) const;
  [[nodiscard]] Value* find(std::string_view key);
  /// Adds or replaces a key. A null value becomes a map.
  Value& set(std::string_view key, Value value);
  void erase(std::string_view key);
};

struct Member {
  std::string key;
  Location where;  ///< Of the key.
  Value value;
};

/// `[first, second]`, as a scenario writes a cell or a size.
Value pair_value(std::int64_t first, std::int64_t second);

/// The value as a message names it: its text in quotes, "empty", "this list" or "a mapping".
std::string quoted(const Value& value);

/// One line of JSON. Scalars that read as JSON numbers or booleans go bare, unless `is_string`.
std::string to_json(const Value& value);

}  // namespace pathreel
