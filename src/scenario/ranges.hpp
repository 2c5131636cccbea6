#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"
#include "storyboard/output.hpp"

namespace pathreel::scenario {

/// Both ends included.
struct Range {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
};

/// "3..7" with whole numbers of 0 or more, in either order.
std::optional<Range> parse_range(std::string_view text);

// Each of these reports a fault to `errors` and then gives a harmless value.
std::uint64_t read_seed(const Value& value, Errors& errors);
Range read_seeds(const Value& value, Errors& errors);
/// Nothing for a null value. `10..end` ends on the largest number.
std::optional<story::StepRange> read_steps(const Value& value, Errors& errors);
/// One moment, or a list of moments and ranges of steps.
std::vector<story::At> read_moments(const Value& value, Errors& errors);

}  // namespace pathreel::scenario
