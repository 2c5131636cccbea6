#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/geometry.hpp"
#include "base/options.hpp"
#include "base/value.hpp"

namespace pathreel::search {

struct MoveDirection {
  std::string_view name;
  Point step;
};

/// The moves of any world that has rows and columns. The first four are straight.
inline constexpr std::array<MoveDirection, 8> directions{{{"up", {0, -1}},
                                                          {"down", {0, 1}},
                                                          {"left", {-1, 0}},
                                                          {"right", {1, 0}},
                                                          {"up-left", {-1, -1}},
                                                          {"up-right", {1, -1}},
                                                          {"down-left", {-1, 1}},
                                                          {"down-right", {1, 1}}}};
inline constexpr int straight_directions = 4;

/// Every index into `directions`, in the order that neighbours come.
using DirectionOrder = std::array<std::uint8_t, directions.size()>;
inline constexpr DirectionOrder default_direction_order{0, 1, 2, 3, 4, 5, 6, 7};

/// Reports what is wrong with an `order` option that should list directions.
void check_directions(const Value& order, Errors& errors);

/// The names of the straight directions, or of all eight, in the order that an entry's options
/// give, or else in the `fallback` order.
std::vector<std::string> direction_names(const Options& options, const DirectionOrder& fallback,
                                         bool diagonals);

/// The named directions, and after them the rest in their default order.
DirectionOrder direction_order(const std::vector<std::string>& names);

}  // namespace pathreel::search
