#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "trace/event.hpp"

namespace pathreel::paint {

/// The arrivals in the rows of a frontier's table, from the top down.
using FrontierRows = std::vector<const trace::Event*>;

/// A row of the table at one instant of a change.
struct MovingRow {
  const trace::Event* event = nullptr;
  double place = 0;     ///< In rows from the top.
  double presence = 1;  ///< From 0 to 1 as it slides in from the side, and back as it slides out.
  bool lifted = false;  ///< It passes over other rows.
};

struct FrontierMotion {
  std::vector<MovingRow> rows;       ///< From back to front.
  std::optional<std::size_t> taken;  ///< The place of the row that has left for the map.
};

/// The table on its way from `before` to `after`, which `latest` brings about. At a `share` of 1
/// it is `after`. A row that only one of the two has room for passes through the place `beyond`.
FrontierMotion move_rows(const FrontierRows& before, const FrontierRows& after,
                         const trace::Event& latest, std::size_t beyond, double share);

/// How far a part of a motion has come, which lasts from one of its shares to another.
double share_within(double share, double from, double to);

}  // namespace pathreel::paint
