#pragma once

#include <span>
#include <string>

#include "worlds/grid/grid.hpp"
#include "worlds/grid/maps/map_legend.hpp"

namespace pathreel::worlds {

/// A grid in the symbols of `grid.map`.
struct MapText {
  std::string rows;  ///< Each ends in a newline.
  MapLegend legend;  ///< The symbols that are not standard.
};

/// Which ends get their `S` or `G`, which hides the ground under them.
struct Marks {
  bool start = true;
  bool goals = true;
};

/// The ends that reading the text again would give exactly as they are.
Marks lossless_marks(const Grid& grid);

/// `path` is drawn with `*`, straight from each of its cells to the next.
MapText write_map(const Grid& grid, Marks marks, std::span<const trace::Node> path = {});

}  // namespace pathreel::worlds
