#pragma once

#include <span>
#include <string>

#include "analysis/study/expression.hpp"

namespace pathreel::study {

inline constexpr std::size_t longest_expression = 2000;
inline constexpr int deepest_expression = 64;

/// `flag` names the text in messages, and `ids` are the lineup's. A mistake is an InputError with
/// its place.
Expression parse_expression(const std::string& flag, const std::string& text, FigureType wanted,
                            std::span<const std::string> ids);

}  // namespace pathreel::study
