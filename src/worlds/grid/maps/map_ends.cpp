#include "worlds/grid/maps/map_ends.hpp"

#include <fmt/format.h>

#include <algorithm>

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

/// Chooses among the cells that a robot has seen, if the ends that are given lie among those.
void choose_known_ends(Grid& grid, bool has_start, const LoadedMap& map, Notices& notices) {
  const auto is_unknown = [&](trace::Node cell) {
    return std::ranges::binary_search(map.unknown, cell);
  };
  if (map.unknown.empty() || (has_start && is_unknown(grid.start)) ||
      std::ranges::any_of(grid.goals, is_unknown)) {
    choose_ends(grid, has_start, map.where, notices);
    return;
  }
  std::vector<std::uint8_t> cells = grid.cells;
  const std::uint8_t wall = terrain_index(grid, wall_terrain());
  for (const trace::Node cell : map.unknown) {
    grid.cells[cell] = wall;
  }
  if (largest_region(grid).empty()) {
    grid.cells = cells;
  }
  choose_ends(grid, has_start, map.where, notices);
  grid.cells = std::move(cells);
}

/// Walls up what lies outside a maze's frame, unless an end is there.
void close_margin(Grid& grid, Rect frame, bool has_start) {
  const auto is_outside = [&](trace::Node cell) {
    const Point at = grid.point(cell);
    return !frame.contains({at.x, at.y, 1, 1});
  };
  if (frame == Rect{0, 0, grid.width, grid.height} || (has_start && is_outside(grid.start)) ||
      std::ranges::any_of(grid.goals, is_outside)) {
    return;
  }
  const std::uint8_t wall = terrain_index(grid, wall_terrain());
  for (trace::Node cell = 0; cell < grid.cells.size(); ++cell) {
    grid.cells[cell] = is_outside(cell) ? wall : grid.cells[cell];
  }
}

}  // namespace

Grid with_ends(const LoadedMap& map, const GridRequest& request, bool inflated, Notices& notices) {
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
  const auto open_cell = [&](GivenCell end) {
    const std::string role = fmt::format("{}{}", inflated ? "with grid.inflate, " : "", end.role);
    end.role = role;
    return locate_open(end, grid);
  };
  if (start) {
    gathering(errors, [&] { grid.start = open_cell(*start); });
  } else {
    report_missing("start", map.start_symbol);
  }
  if (goals.empty() && !request.no_goal) {
    report_missing("goal", map.goal_symbol);
  }
  gathering(errors, [&] {
    for (const GivenCell& goal : goals) {
      grid.goals.push_back(open_cell(goal));
    }
  });
  errors.throw_if_any();
  if (map.frame) {
    close_margin(grid, *map.frame, start.has_value());
  }
  Notices of_a_goal_that_goes;
  choose_known_ends(grid, start.has_value(), map, request.no_goal ? of_a_goal_that_goes : notices);
  if (request.no_goal && !start) {
    notices.note(fmt::format(
        "chose the start {}, which the map does not mark; set grid.start to choose yourself",
        cell_name(grid.point(grid.start))));
  }
  return grid;
}

}  // namespace pathreel::worlds
