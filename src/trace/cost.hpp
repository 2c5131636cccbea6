#pragma once

#include <cstdint>
#include <limits>
#include <string>

namespace pathreel::trace {

/// A cost in billionths. Integers add up the same in any order and on any machine.
using Cost = std::int64_t;

inline constexpr Cost unit_cost = 1'000'000'000;
inline constexpr Cost root_two = 1'414'213'562;
/// A cost that the trace does not give.
inline constexpr Cost unknown_cost = -1;
inline constexpr Cost infinite_cost = std::numeric_limits<Cost>::max();

constexpr double to_number(Cost cost) {
  return static_cast<double>(cost) / static_cast<double>(unit_cost);
}

/// `cost × factor`, rounded down, where the factor is in billionths too.
constexpr Cost scaled(Cost cost, Cost factor) {
  const Cost whole = cost / unit_cost;
  const Cost part = cost % unit_cost;
  return whole * factor + part * (factor / unit_cost) + part * (factor % unit_cost) / unit_cost;
}

/// Whether commas part the thousands, as in "1,234.5".
enum class Thousands : std::uint8_t { plain, grouped };

/// For people: "5.83" without trailing zeros, "∞", or a dash for an unknown cost.
std::string cost_text(Cost cost, int decimals = 2, Thousands thousands = Thousands::plain);

}  // namespace pathreel::trace
