#pragma once

#include <vector>

#include "worlds/grid/given_cell.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

/// One cell of `grid.changes`.
struct ChangeSpec {
  int after = 0;
  GivenCell cell;
  bool wall = true;
};

/// In the order in which they happen.
std::vector<ChangeSpec> read_changes(const Value& list, Errors& errors);
void add_changes(const std::vector<ChangeSpec>& changes, Grid& grid);
/// The value of `grid.changes` that gives the grid's changes.
Value changes_value(const Grid& grid);

}  // namespace pathreel::worlds
