#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"
#include "trace/world.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {

/// A cell as it was typed: negative numbers count from the far edge.
struct GivenCell {
  Point typed;
  Location where;
  std::string_view role;  ///< For messages: "the start", "the goal".
};

/// One `[x, y]` or a list of them. Faulty ones go to `errors` and are left out.
std::vector<GivenCell> read_given_cells(const Value& value, std::string_view key,
                                        std::string_view role, Errors& errors);

/// The cell, or an InputError if it is off the grid.
Point locate(const GivenCell& place, Size size);
/// The cell, or an InputError if it is off the grid or on a wall.
trace::Node locate_open(const GivenCell& place, const Grid& grid);

Value cell_value(Point cell);

}  // namespace pathreel::worlds
