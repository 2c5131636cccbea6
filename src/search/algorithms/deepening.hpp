#pragma once

#include <string>

#include "search/task.hpp"

namespace pathreel::search {

/// Depth-first search under a bound that rises until it admits the goal. The bound is on g + h if
/// the search is `informed`, and otherwise on depth. On a puzzle the route is the blank's squares.
Route iterative_deepening(Task& task, bool informed);

/// `measure` is what the bound limits, as in "depth".
void describe_deepening(const std::string& measure, trace::Method& method, Pseudocode& code);

}  // namespace pathreel::search
