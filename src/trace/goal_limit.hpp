#pragma once

#include <cstddef>

namespace pathreel::trace {

/// The most goals under `GoalOrder::best`, whose table doubles with each one.
inline constexpr std::size_t max_best_order_goals = 16;

}  // namespace pathreel::trace
