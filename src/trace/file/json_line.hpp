#pragma once

#include <string_view>

#include "base/value.hpp"

namespace pathreel::trace::file {

/// One JSON object, with its numbers as they were written and every value placed at `where`.
/// Anything else is a Fault. `cut_short` tells that the file ends within the line.
Value parse_record(std::string_view line, const Location& where, bool cut_short,
                   std::size_t most_values);

}  // namespace pathreel::trace::file
