#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/geometry.hpp"
#include "base/value.hpp"

namespace pathreel::search {

struct Direction {
  std::string_view name;
  Point step;
};

/// In a grid's default order. The first four are straight.
inline constexpr std::array<Direction, 8> directions{{{"up", {0, -1}},
                                                      {"down", {0, 1}},
                                                      {"left", {-1, 0}},
                                                      {"right", {1, 0}},
                                                      {"up-left", {-1, -1}},
                                                      {"up-right", {1, -1}},
                                                      {"down-left", {-1, 1}},
                                                      {"down-right", {1, 1}}}};
inline constexpr int straight_directions = 4;

/// Every index into `directions`, in the order that neighbours come.
using Order = std::array<std::uint8_t, directions.size()>;
inline constexpr Order grid_order{0, 1, 2, 3, 4, 5, 6, 7};
inline constexpr Order puzzle_order{0, 2, 3, 1, 4, 5, 6, 7};

/// Reads an `order` option. Diagonals that it leaves out follow in their default order.
Order read_order(const Value& value, Errors& errors);

/// The names of the straight directions in order, or of all eight.
Value order_value(const Order& order, bool diagonals);

}  // namespace pathreel::search
