#include "worlds/grid/maps/map_shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/mazes/reduced_maze.hpp"

namespace pathreel::worlds {
namespace {

/// For each cell, how far the nearest wall in its column is; `none` or more if there is none.
std::vector<int> rows_to_wall(const Grid& grid, int none) {
  const auto width = static_cast<std::size_t>(grid.width);
  std::vector<int> rows(grid.cells.size());
  for (trace::Node cell = 0; cell < rows.size(); ++cell) {
    const int from_above = cell < width ? none : rows[cell - width] + 1;
    rows[cell] = grid.is_wall(cell) ? 0 : from_above;
  }
  for (std::size_t cell = rows.size() - width; cell-- > 0;) {
    rows[cell] = std::min(rows[cell], rows[cell + width] + 1);
  }
  return rows;
}

/// Walls up every cell whose centre is within `radius` of a wall's, in time that does not depend on
/// the radius.
void inflate_walls(Grid& grid, double radius) {
  // 0.15 / 0.05 falls just short of 3.
  radius = std::min(radius, 2.0 * max_side) + 1e-6;
  const std::vector<int> rows = rows_to_wall(grid, 3 * max_side);
  const std::uint8_t wall = terrain_index(grid, wall_terrain());
  for (int y = 0; y < grid.height; ++y) {
    check_interrupt();
    for (const bool rightward : {true, false}) {
      int reach = -1;
      for (int step = 0; step < grid.width; ++step, --reach) {
        const trace::Node cell = grid.node({rightward ? step : grid.width - 1 - step, y});
        if (const double down = rows[cell]; down <= radius) {
          reach = std::max(reach, static_cast<int>(std::sqrt(radius * radius - down * down)));
        }
        grid.cells[cell] = reach >= 0 ? wall : grid.cells[cell];
      }
    }
  }
}

void offer_reduction(LoadedMap& map) {
  if (!map.in_lines && !(map.in_pixels && map.frame)) {
    return;
  }
  const Rect box = map.frame.value_or(Rect{0, 0, map.grid.width, map.grid.height});
  if (const auto reduced = reduced_maze(map); reduced && reduced->grid.width < box.width) {
    map.notes.push_back(fmt::format(
        "each {} of this maze is a cell; set grid.reduce to true for {}x{} cells, one for each "
        "room, wall and post",
        map.in_pixels ? "pixel" : "character", reduced->grid.width, reduced->grid.height));
  }
}

}  // namespace

MapShape::MapShape(const Options& options, Errors& errors) {
  if (options.given("reduce")) {
    reduce_ = options.flag("reduce");
  }
  if (options.given("inflate")) {
    inflate_ = options.value("inflate");
    std::string_view text = trim(inflate_.text);
    in_metres_ = text.ends_with('m');
    text.remove_suffix(in_metres_ ? 1 : 0);
    radius_ = parse_number(trim(text)).value_or(-1);
    if (radius_ < 0) {
      errors.add(options.where("inflate"),
                 "inflate is a distance of 0 or more; give cells, as in 2, or metres on a ROS map, "
                 "as in 0.2m");
    }
  }
}

LoadedMap MapShape::applied_to(LoadedMap map) const {
  if (!reduce_) {
    offer_reduction(map);
  } else if (*reduce_) {
    if (std::optional<LoadedMap> reduced = reduced_maze(map)) {
      map = std::move(*reduced);
    } else {
      map.warnings.emplace_back(
          "grid.reduce found no evenly spaced rooms of more than one cell, so the map stays as it "
          "is");
    }
  }
  if (!inflates()) {
    return map;
  }
  if (in_metres_ && !map.metres_per_cell) {
    throw InputError(inflate_.where,
                     "only a ROS map with a 'resolution' has metres; give a number of cells");
  }
  const double cells = radius_ / (in_metres_ ? map.metres_per_cell.value_or(1) : 1);
  if (cells < 0.999) {
    map.warnings.emplace_back("grid.inflate is less than one cell, so the walls stay as they are");
  }
  inflate_walls(map.grid, cells);
  return map;
}

void MapShape::write_keys(Value& mapping) const {
  if (reduce_) {
    mapping.set("reduce", Value::flag(*reduce_));
  }
  if (!inflate_.is_null()) {
    mapping.set("inflate", inflate_);
  }
}

}  // namespace pathreel::worlds
