#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"

namespace pathreel::scenario {

/// One swept key.
struct SweepAxis {
  std::string key;
  Location where;
  std::vector<Value> values;
  std::vector<std::string> texts;  ///< A few characters for each value, as in "30x20".
};

/// `{grid: {size: [20, 40]}}` as `{grid.size: [20, 40]}`.
Value flat_sweep(const Value& sweep);

/// The axes of a `sweep` mapping, which may be null. There are none if it is past the limit.
std::vector<SweepAxis> read_sweep(const Value& sweep, Errors& errors);

std::size_t combinations(const std::vector<SweepAxis>& axes);

}  // namespace pathreel::scenario
