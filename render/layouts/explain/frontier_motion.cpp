#include "layouts/explain/frontier_motion.hpp"

#include <algorithm>
#include <cmath>

namespace pathreel::paint {
namespace {

std::optional<std::size_t> row_of(const FrontierRows& rows, const trace::Event* event) {
  const auto found = std::ranges::find(rows, event);
  return found == rows.end() ? std::nullopt : std::optional<std::size_t>(found - rows.begin());
}

/// The row of the event's node that the event takes away or replaces.
std::optional<std::size_t> row_ended_by(const FrontierRows& before, const FrontierRows& after,
                                        const trace::Event& latest) {
  for (std::size_t row = 0; row < before.size(); ++row) {
    if (before[row]->node == latest.node && before[row]->side == latest.side &&
        !row_of(after, before[row])) {
      return row;
    }
  }
  return std::nullopt;
}

}  // namespace

double share_within(double share, double from, double to) {
  return std::clamp((share - from) / (to - from), 0.0, 1.0);
}

FrontierMotion move_rows(const FrontierRows& before, const FrontierRows& after,
                         const trace::Event& latest, std::size_t beyond, double share) {
  const std::optional<std::size_t> ended = row_ended_by(before, after, latest);
  const std::optional<std::size_t> arrived = row_of(after, &latest);
  const bool climbs = arrived && (ended || latest.kind == trace::EventKind::improve);
  // The others make room before a row comes, and close up after one has gone.
  double shift = share;
  if (!climbs) {
    shift = arrived ? share_within(share, 0, 0.6) : share_within(share, 0.4, 1);
  }
  const auto between = [shift](std::size_t from, std::size_t to) {
    return std::lerp(static_cast<double>(from), static_cast<double>(to), shift);
  };
  FrontierMotion motion;
  for (std::size_t row = 0; row < before.size(); ++row) {
    if (row_of(after, before[row]) || (row == ended && climbs)) {
      continue;
    }
    if (row == ended && latest.kind == trace::EventKind::expand) {
      motion.taken = row;
    } else if (row != ended && row + 1 == beyond && after.size() == beyond) {
      motion.rows.push_back({before[row], between(row, beyond)});
    } else {
      motion.rows.push_back(
          {before[row], static_cast<double>(row), 1 - share_within(share, 0, 0.4)});
    }
  }
  for (std::size_t row = 0; row < after.size(); ++row) {
    if (row != arrived) {
      motion.rows.push_back(
          {after[row], between(row_of(before, after[row]).value_or(beyond), row)});
    }
  }
  if (climbs) {
    motion.rows.push_back({&latest, between(ended.value_or(beyond), *arrived), 1, true});
  } else if (arrived) {
    motion.rows.push_back({&latest, static_cast<double>(*arrived), share_within(share, 0.4, 1)});
  }
  return motion;
}

}  // namespace pathreel::paint
