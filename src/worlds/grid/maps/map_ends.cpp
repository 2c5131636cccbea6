#include "worlds/grid/maps/map_ends.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/flood.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {
namespace {

trace::Node farthest_from(const Grid& grid, trace::Node cell) {
  return Flood(grid).spread(cell).back();
}

void choose_ends(Grid& grid, bool has_start, const Location& where, Notices& notices) {
  std::vector<std::string> chosen;
  std::vector<std::string> keys;
  if (!has_start) {
    const std::vector<trace::Node> beside = grid.goals.empty() ? largest_region(grid) : grid.goals;
    if (beside.empty()) {
      throw InputError(where, "the map is all wall; it needs open cells to search");
    }
    grid.start = farthest_from(grid, beside.front());
    chosen.push_back("the start " + cell_name(grid.point(grid.start)));
    keys.emplace_back("grid.start");
  }
  if (grid.goals.empty()) {
    grid.goals = {farthest_from(grid, grid.start)};
    if (!has_start && grid.goals.front() < grid.start) {
      std::swap(grid.start, grid.goals.front());
      chosen.back() = "the start " + cell_name(grid.point(grid.start));
    }
    chosen.push_back("the goal " + cell_name(grid.point(grid.goals.front())));
    keys.emplace_back("grid.goal");
  }
  if (!chosen.empty()) {
    notices.note(fmt::format("chose {}, which the map does not mark; set {} to choose yourself",
                             listing(chosen, "and"), listing(keys, "and")));
  }
}

}  // namespace

Grid with_ends(const LoadedMap& map, const GridRequest& request, Notices& notices) {
  Grid grid = map.grid;
  const std::optional<GivenCell>& start = request.start ? request.start : map.start;
  const std::vector<GivenCell>& goals = request.goals.empty() ? map.goals : request.goals;
  Errors errors;
  const auto report_missing = [&](std::string_view end, const std::string& symbol) {
    if (!symbol.empty()) {
      errors.add(map.where, fmt::format("the map has no {0}; mark a cell with {1}, or set grid.{0}",
                                        end, in_quotes(symbol)));
    }
  };
  if (start) {
    gathering(errors, [&] { grid.start = locate_open(*start, grid); });
  } else {
    report_missing("start", map.start_symbol);
  }
  if (goals.empty()) {
    report_missing("goal", map.goal_symbol);
  }
  gathering(errors, [&] {
    for (const GivenCell& goal : goals) {
      grid.goals.push_back(locate_open(goal, grid));
    }
  });
  errors.throw_if_any();
  choose_ends(grid, start.has_value(), map.where, notices);
  return grid;
}

}  // namespace pathreel::worlds
