#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Costs on a map of streets. A unit is "metres" or "seconds".
namespace pathreel {

/// People give the time of a journey in whole minutes, but its steps differ by seconds.
enum class Precision : std::uint8_t { journey, step };

/// As people say it: "320 m", "4.78 km", "45 s", "4 min 32 s", "12 min", "2 h 2 min".
std::string in_unit(std::string_view unit, double cost, Precision precision);

/// "Distance" or "Time".
std::string quantity_name(std::string_view unit);
/// For an axis of plain numbers: "Distance (m)".
std::string quantity_with_unit(std::string_view unit);

}  // namespace pathreel
