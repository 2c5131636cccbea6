#pragma once

#include <string>
#include <string_view>

#include "paint/stage.hpp"

namespace pathreel::paint::race {

/// What stands between the parts of a summary.
inline constexpr std::string_view summary_break = "  ·  ";

/// Who won what, in one line: "Cheapest path: Dijkstra and A* (85) · Fewest expanded: DFS (178)".
/// Only runs that found a path can win. The longest wording that fits `width` is taken.
std::string summary_of(const Stage& stage, const canvas::Font& font, int width);

}  // namespace pathreel::paint::race
