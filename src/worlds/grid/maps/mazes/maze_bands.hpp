#pragma once

#include <cstdint>
#include <vector>

#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

enum class MazeAxis : std::uint8_t { across, down };

/// The columns, or the rows, of a drawn maze in groups that each make one cell.
struct MazeBands {
  std::vector<int> cuts;   ///< Where each band begins, and where the last one ends.
  bool has_posts = false;  ///< Whether the bands are walls and rooms in turn.

  [[nodiscard]] int count() const { return static_cast<int>(cuts.size()) - 1; }
  /// The band that holds a column or row, or else the nearest.
  [[nodiscard]] int band_of(int line) const;
};

/// The fewest evenly spaced bands of `box` at whose borders its walls begin and end. They are walls
/// and rooms in turn, or blocks of one size; if neither fits, each line is a band.
MazeBands find_bands(const Grid& grid, Rect box, MazeAxis axis);

}  // namespace pathreel::worlds
