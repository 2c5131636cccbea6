#pragma once

#include <string>
#include <vector>

#include "trace/cost.hpp"
#include "trace/world.hpp"

namespace pathreel::paint {

/// Shown in place of a number that is not known, or not yet.
inline constexpr const char* no_figure = "–";

/// With the language's marks, a true minus and no trailing zeros: "85", "1,204.5", "−99".
std::string number_text(double number, int decimals = 2);
/// A cost with its thousands grouped, as counters and legends show it.
std::string grouped_cost(trace::Cost cost, int decimals = 2);

/// The cost of a path in the world's unit, as in "4.78 km", or else as `number_text` has it.
std::string cost_figure(const trace::World& world, double cost);

/// At most three digits, for an axis or a narrow place: "950", "1.25k", "20M".
std::string compact_text(double number);

/// At most `most` round values from `low` to `high`, evenly spaced by 1, 2 or 5 times a power of
/// ten. With `whole` they are integers. There is at least one.
std::vector<double> axis_ticks(double low, double high, int most, bool whole = false);

}  // namespace pathreel::paint
