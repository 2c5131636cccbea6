#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/value.hpp"
#include "trace/cost.hpp"

namespace pathreel::trace::file {

inline constexpr std::int64_t max_count = 1'000'000'000'000'000;
inline constexpr std::size_t max_text_characters = 10'000;

/// A named part of a record. Reading it as what it is not is a Fault that names it.
class Field {
 public:
  Field(const Value* value, std::string_view name) : value_(value), name_(name) {}

  /// Whether it is there, even as null.
  [[nodiscard]] bool present() const { return value_ != nullptr; }
  /// Whether it is there and not null.
  explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
  [[nodiscard]] bool is_list() const { return value_ != nullptr && value_->is_list(); }
  [[nodiscard]] bool is_object() const { return value_ != nullptr && value_->is_map(); }
  [[nodiscard]] Value copy() const { return present() ? *value_ : Value(); }

  Field operator[](std::string_view key) const;
  /// None if it is absent.
  [[nodiscard]] std::vector<Field> items() const;

  /// A scalar as it was written; empty for anything else.
  [[nodiscard]] std::string_view scalar() const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  /// From 0, and 0 if it is absent.
  [[nodiscard]] std::int64_t count(std::int64_t most = max_count) const;
  [[nodiscard]] double number() const;
  /// Rounded to billionths; "inf" is infinite, and absent is unknown.
  [[nodiscard]] Cost cost() const;
  /// A cost that may be below 0.
  [[nodiscard]] Cost signed_cost() const;
  /// False if it is absent.
  [[nodiscard]] bool flag() const;
  /// Empty if it is absent.
  [[nodiscard]] std::string text(std::size_t most = max_text_characters) const;
  /// The first of the enumeration if it is absent.
  template <class Enum>
  [[nodiscard]] Enum choice(std::span<const std::string_view> names) const {
    return static_cast<Enum>(choice_index(names));
  }

  /// The Fault "'name' cannot be …; give `wanted`".
  [[noreturn]] void refuse(std::string_view wanted) const;

 private:
  [[nodiscard]] std::size_t choice_index(std::span<const std::string_view> names) const;

  const Value* value_;
  std::string_view name_;
};

}  // namespace pathreel::trace::file
