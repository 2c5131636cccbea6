#pragma once

#include <optional>

#include "paint/stage.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint {

/// The least size of a figure in a map's cell: a little over 5 points on paper.
inline constexpr int least_map_figure = 11;

struct MapFit {
  int figure = 0;  ///< The size of its figures, up to the stage's small type.
  int height = 0;
};

/// How `room` holds a whole grid with its rulers and the numbers in its cells, if it can.
std::optional<MapFit> fit_whole_map(Stage stage, const worlds::Grid& grid, const trace::Run& run,
                                    Size room);

}  // namespace pathreel::paint
