#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace pathreel::words {

/// What decides a sign's slant and the space round it.
enum class SignKind : std::uint8_t {
  variable,
  constant,
  function,
  operation,  ///< It stands between two things, or like a minus before one.
  opening,
  closing,
  mark,  ///< A comma or a space.
};

struct FormulaSign {
  std::string_view command;  ///< As in TeX, without the backslash. Empty if it is only typed.
  std::string_view text;
  SignKind kind;
};

std::span<const FormulaSign> formula_signs();

}  // namespace pathreel::words
