#pragma once

#include <cstdint>

#include "base/geometry.hpp"
#include "base/location.hpp"
#include "worlds/text_rows.hpp"

namespace pathreel::worlds {

inline constexpr int max_side = max_rows;
/// The dearest path through this many cells still fits in a Cost.
inline constexpr std::int64_t max_cells = 20'000'000;
inline constexpr std::uint64_t max_map_file_bytes = 100'000'000;
inline constexpr int max_cell_cost = 255;
inline constexpr int max_legend_symbols = 255;
inline constexpr int max_goals = 1'000;
inline constexpr int max_changed_cells = 100'000;
inline constexpr int max_change_move = 1'000'000;
inline constexpr int max_guards = 100;
inline constexpr int max_patrol_points = 100;
/// The cells of all guards' rounds together.
inline constexpr int max_patrol_cells = 1'000'000;
inline constexpr int max_patience = 100'000;

/// The size, or an InputError at `where` if a grid cannot have it.
Size checked_size(std::int64_t width, std::int64_t height, const Location& where);

}  // namespace pathreel::worlds
