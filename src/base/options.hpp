#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/geometry.hpp"
#include "base/value.hpp"

namespace pathreel {

enum class OptionType : std::uint8_t {
  flag,     ///< true or false; also yes, no, on, off.
  integer,  ///< Decimal, within `least..most`.
  number,   ///< Finite, within `least..most`.
  choice,   ///< One of `choices`, in any letter case.
  text,
  size,     ///< 20, 30x20, 30 × 20 or [30, 20]; each side within `least..most`.
  point,    ///< [x, y].
  seconds,  ///< 20s, 1.5m, 500ms, 1:30 or a bare number, within `least..most`.
  bytes,    ///< 500KB or 2MB, in powers of ten.
  any,      ///< Its owner reads it through `Options::value`.
};

/// One key of a mapping. Tables of these drive reading, `list`, the schema and "did you mean".
struct OptionSpec {
  std::string_view name;
  OptionType type = OptionType::text;
  std::string_view fallback{};  ///< The default as it would be typed; empty if it depends.
  std::string_view help{};
  std::string_view choices{};  ///< Separated by spaces.
  double least = 0;
  double most = 1e15;
};

/// The row for `name`, or null.
const OptionSpec* find_key(std::span<const OptionSpec> keys, std::string_view name);

/// A mapping that has been checked against its table of keys.
///
/// A faulty key goes to `errors` and then counts as not given, so reading can go on. Asking for a
/// key that is neither given nor has a fallback is a programming error.
class Options {
 public:
  Options() = default;
  /// `mapping` may be null. `owner` names it in messages, as in "grid" or "astar".
  Options(const Value& mapping, std::span<const OptionSpec> specs, std::string_view owner,
          Errors& errors);

  /// Whether the key is in the table.
  [[nodiscard]] bool takes(std::string_view name) const;
  [[nodiscard]] bool given(std::string_view name) const;
  /// Where the value was written, or else the mapping.
  [[nodiscard]] const Location& where(std::string_view name) const;

  [[nodiscard]] bool flag(std::string_view name) const;
  /// Also for `bytes`.
  [[nodiscard]] std::int64_t integer(std::string_view name) const;
  /// Also for `seconds`.
  [[nodiscard]] double number(std::string_view name) const;
  /// Also for `choice`, spelt as in the table.
  [[nodiscard]] const std::string& text(std::string_view name) const;
  /// The enumerator for a `choice`, whose table lists the choices in the enumeration's order.
  template <class Enum>
  [[nodiscard]] Enum choice(std::string_view name) const {
    return static_cast<Enum>(choice_index(name));
  }
  [[nodiscard]] Size size(std::string_view name) const;
  [[nodiscard]] Point point(std::string_view name) const;
  [[nodiscard]] const Value& value(std::string_view name) const;

  /// Every key that is given or has a fallback, in table order and in one spelling.
  [[nodiscard]] Value resolved() const;

 private:
  struct Slot {
    OptionSpec spec;
    bool given = false;
    Value value;
  };
  [[nodiscard]] const Slot* slot(std::string_view name) const;
  [[nodiscard]] std::size_t choice_index(std::string_view name) const;

  std::vector<Slot> slots_;
  Location where_;
};

}  // namespace pathreel
