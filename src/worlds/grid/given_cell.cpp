#include "worlds/grid/given_cell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>

#include "base/option_values.hpp"
#include "base/options.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {
namespace {

std::optional<Point> nearest_open_cell(const Grid& grid, Point to) {
  std::optional<Point> nearest;
  int least = std::numeric_limits<int>::max();
  for (trace::Node cell = 0; cell < grid.cells.size(); ++cell) {
    const Point point = grid.point(cell);
    const int distance = std::abs(point.x - to.x) + std::abs(point.y - to.y);
    if (distance < least && !grid.is_wall(cell)) {
      least = distance;
      nearest = point;
    }
  }
  return nearest;
}

}  // namespace

std::vector<GivenCell> read_given_cells(const Value& value, std::string_view key,
                                        std::string_view role, Errors& errors) {
  std::vector<GivenCell> places;
  const auto add = [&](const Value& item) {
    if (const std::optional<Point> point = read_point(item, key, errors)) {
      places.push_back({*point, item.where, role});
    }
  };
  if (std::any_of(value.items.begin(), value.items.end(),
                  [](const Value& item) { return item.is_list(); })) {
    std::for_each(value.items.begin(), value.items.end(), add);
  } else {
    add(value);
  }
  return places;
}

Point locate(const GivenCell& place, Size size) {
  const Point typed = place.typed;
  const Point cell{typed.x < 0 ? size.width + typed.x : typed.x,
                   typed.y < 0 ? size.height + typed.y : typed.y};
  if (cell.x < 0 || cell.y < 0 || cell.x >= size.width || cell.y >= size.height) {
    throw InputError(
        place.where,
        fmt::format("{} {} is off the {}x{} grid; x runs from 0 to {} and y from 0 to {}",
                    place.role, cell_name(typed), size.width, size.height, size.width - 1,
                    size.height - 1));
  }
  return cell;
}

trace::Node locate_open(const GivenCell& place, const Grid& grid) {
  const Point cell = locate(place, {grid.width, grid.height});
  if (grid.is_wall(grid.node(cell))) {
    const std::optional<Point> open = nearest_open_cell(grid, cell);
    throw InputError(place.where, fmt::format("{} {} is on a wall; {}", place.role, cell_name(cell),
                                              open ? "the nearest open cell is " + cell_name(*open)
                                                   : "the map needs at least one open cell"));
  }
  return grid.node(cell);
}

Value cell_value(Point cell) { return pair_value(cell.x, cell.y); }

}  // namespace pathreel::worlds
