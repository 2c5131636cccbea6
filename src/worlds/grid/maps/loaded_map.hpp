#pragma once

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
  std::vector<std::string> notes;  ///< Choices that the reader made.
  std::vector<std::string> warnings;

  bool in_pixels = false;  ///< Whether it is a picture, whose rooms are square.
  bool in_lines = false;   ///< Whether it is text whose walls are lines between posts.
  /// A maze's outer wall, if what lies outside it is only a margin.
  std::optional<Rect> frame;
  /// Open cells that a robot never saw, where no end is chosen.
  std::vector<trace::Node> unknown;
  std::optional<double> metres_per_cell;
};

}  // namespace pathreel::worlds
