#pragma once

#include <vector>

#include "worlds/grid/given_cell.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

/// The cells that one guard visits, in order.
using Patrol = std::vector<GivenCell>;

std::vector<Patrol> read_guards(const Value& list, Errors& errors);
/// A guard walks a shortest route of straight moves from each cell to the next. If the last cell
/// is the first it goes round and round, and otherwise to and fro.
void add_guards(const std::vector<Patrol>& patrols, Grid& grid);
Value guards_value(const std::vector<Patrol>& patrols);

}  // namespace pathreel::worlds
