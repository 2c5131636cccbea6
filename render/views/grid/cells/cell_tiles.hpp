#pragma once

#include <vector>

#include "views/grid/cells/cell_colors.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

/// Under this many pixels an outline would leave no inside, and fills its cell.
inline constexpr int least_outlined = 4;

/// A map's cells as tiles, of which only those that changed are worked out again.
class CellTiles {
 public:
  /// The grid and the palette must outlive it.
  CellTiles(const style::Theme& theme, const worlds::Grid& grid, const CellColors& palette);

  /// Call it after every seek of `cells`. `current` may be `no_node`.
  const canvas::Tiles& update(const CellLayout& layout, const CellStates& cells, ColorMode mode,
                              trace::Node current);
  /// Call it if `update` was not called after a seek, so that all tiles are worked out again.
  void forget() { layout_ = {}; }

 private:
  void lay_all(const CellStates& cells);
  void lay_changes(const CellStates& cells, trace::Node last_current);
  void lay_cell(const CellStates& cells, Point cell);
  void lay_crowd(const CellStates& cells, Point tile);
  canvas::Tile& at(int x, int y) { return tiles_.tiles[y * tiles_.columns + x]; }

  const style::Theme& theme_;
  const worlds::Grid& grid_;
  const CellColors& palette_;
  CellLayout layout_;
  ColorMode mode_;
  trace::Node current_ = trace::no_node;
  canvas::Tiles tiles_;
  std::vector<bool> laid_;
};

/// The width of the frontier's outline on a cell of this size.
int outline_width(double cell_size);
/// The radius of a cell's corners.
double corner_radius(const CellLayout& layout);

}  // namespace pathreel::paint::grids
