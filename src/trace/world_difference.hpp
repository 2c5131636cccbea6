#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "trace/world.hpp"

namespace pathreel::trace {

/// The first thing that a search could tell apart in two worlds of any kinds, as in
/// "[3, 4] is a wall in one and costs 2 in the other". Empty if there is none.
inline std::optional<std::string> world_difference(const World& one, const World& other) {
  if (one.kind() != other.kind()) {
    const auto [first, second] = std::minmax({one.kind(), other.kind()});
    return std::string("one is a ").append(first).append(" and the other a ").append(second);
  }
  return one.difference(other);
}

}  // namespace pathreel::trace
