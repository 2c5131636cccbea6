#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/location.hpp"
#include "storyboard/formula.hpp"

namespace pathreel::words {

inline constexpr std::size_t most_formula_characters = 200;
/// As in a power of a power of a power.
inline constexpr int most_script_levels = 3;

/// Parts a text into its words and the formulas between dollar signs, which are written in a small
/// part of TeX. `\$` is a dollar sign. A faulty formula is an InputError at `where`.
std::vector<story::TextPiece> read_formulas(std::string_view text, const Location& where);

}  // namespace pathreel::words
