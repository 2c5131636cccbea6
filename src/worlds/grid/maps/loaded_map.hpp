#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "worlds/grid/given_cell.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

/// Cells that were drawn or read from a file, with the ends that they mark.
struct LoadedMap {
  Grid grid;  ///< Without start and goals.
  std::optional<GivenCell> start;
  std::vector<GivenCell> goals;
  /// The symbols that mark the ends. Empty where the format has none, and ends are then chosen.
  std::string start_symbol;
  std::string goal_symbol;
  Location where;
  std::string note;  ///< A choice that the reader made.
};

}  // namespace pathreel::worlds
