#pragma once

#include <array>
#include <string>
#include <string_view>

#include "trace/trace.hpp"

namespace pathreel::trace {

/// The words of a trace file, each table in the order of its enumeration.
inline constexpr std::array<std::string_view, event_kinds> event_names{
    "push",  "improve", "reopen", "expand",    "drop",  "cut",    "scan",
    "sight", "blocked", "meet",   "iteration", "plan",  "repair", "route",
    "move",  "wait",    "wall",   "clear",     "guard", "pass",   "discard"};
inline constexpr std::array<std::string_view, 2> side_names{"forward", "backward"};
inline constexpr std::array<std::string_view, 5> frontier_names{"unknown", "queue", "stack", "heap",
                                                                "path"};
inline constexpr std::array<std::string_view, 5> sort_key_names{"f", "g", "h", "first-in",
                                                                "last-in"};
inline constexpr std::array<std::string_view, 3> prune_names{"reached", "cycles", "none"};
static_assert(!event_names.back().empty());

template <class Enum, std::size_t count>
constexpr std::string_view name_in(const std::array<std::string_view, count>& names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

/// Every digit, as in "3.414213562"; "inf" for an infinite cost and empty for an unknown one.
std::string exact_text(Cost cost);

}  // namespace pathreel::trace
