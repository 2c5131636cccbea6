#pragma once

#include <string_view>

#include "base/value.hpp"

namespace pathreel::trace::file {

inline constexpr std::size_t max_json_depth = 100;
inline constexpr std::size_t max_json_values = 4'000'000;

/// One JSON object, with its numbers as they were written and every value placed at `where`.
/// Anything else is a Fault. `cut_short` tells that the file ends within the line.
Value parse_record(std::string_view line, const Location& where, bool cut_short);

}  // namespace pathreel::trace::file
