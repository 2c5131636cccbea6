#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenario/scenario.hpp"

namespace pathreel::scenario {

/// The text of a flag as a scalar that errors can point at.
Value flag_value(std::string_view flag, const std::string& text);

/// The names of `--algorithms`, or null.
Value picked_names(const Overrides& overrides);

/// Each `--set`, then `--seed`, as a dotted key and its value.
std::vector<Member> read_settings(const Overrides& overrides, Errors& errors);

/// Lays the settings over a normalised scenario. One for a swept key becomes its only value.
void apply_settings(Value& document, const std::vector<Member>& settings, Errors& errors);

}  // namespace pathreel::scenario
