#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "trace/world.hpp"

namespace pathreel::worlds {

/// How a search takes several goals. With `any` it ends at the first that it expands.
enum class GoalOrder : std::uint8_t { given, nearest, best, any };

inline constexpr std::array<std::string_view, 4> goal_order_names{"given", "nearest", "best",
                                                                  "any"};

/// The most goals under `GoalOrder::best`, whose table doubles with each one.
inline constexpr std::size_t max_best_order_goals = 16;

/// Whether a path ends on a goal, and has visited the others if the order asks for that.
inline bool meets_goals(std::span<const trace::Node> path, std::span<const trace::Node> goals,
                        GoalOrder order) {
  if (std::ranges::find(goals, path.back()) == goals.end()) {
    return false;
  }
  auto place = path.begin();
  return order == GoalOrder::any || std::ranges::all_of(goals, [&](trace::Node goal) {
           place = std::find(order == GoalOrder::given ? place : path.begin(), path.end(), goal);
           return place != path.end();
         });
}

}  // namespace pathreel::worlds
