#pragma once

#include <optional>
#include <string>

#include "analysis/stats/measures.hpp"

namespace pathreel::stats {

/// For people: "1,234.50" with exactly `decimals`, or a dash.
std::string fixed_text(std::optional<double> value, int decimals);

/// A measure's value, or a statistic in its unit. Efficiency is a percentage to one decimal.
std::string measure_text(Measure measure, std::optional<double> value, int decimals);

/// A share as "37%" or "99.8%". Only 0 reads "0%" and only 1 reads "100%".
std::string percent_text(std::optional<double> share);

/// The parts that are not empty, with " · " between them.
std::string dotted(std::initializer_list<std::string_view> parts);

}  // namespace pathreel::stats
