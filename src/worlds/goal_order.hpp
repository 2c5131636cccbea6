#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace pathreel::worlds {

/// How a search takes several goals. With `any` it ends at the first that it expands.
enum class GoalOrder : std::uint8_t { given, nearest, best, any };

inline constexpr std::array<std::string_view, 4> goal_order_names{"given", "nearest", "best",
                                                                  "any"};

/// The most goals under `GoalOrder::best`, whose table doubles with each one.
inline constexpr std::size_t max_best_order_goals = 16;

}  // namespace pathreel::worlds
