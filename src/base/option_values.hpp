#pragma once

#include <optional>
#include <string_view>
#include "base/options.hpp"

namespace pathreel {

/// Checks one value and returns it in its one spelling, or reports why not.
std::optional<Value> read_value(const Value& value, const OptionSpec& spec, Errors& errors);
std::optional<Point> read_point(const Value& value, std::string_view name, Errors& errors);

}  // namespace pathreel
