#pragma once

#include <cstdint>
#include <vector>

#include "trace/world.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

/// A grid while it is generated. A wall hides the ground under it, which returns if it is opened.
class GridBuilder {
 public:
  /// All plain floor.
  GridBuilder(Size size, bool keep_carving);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] int width() const { return grid_.width; }
  [[nodiscard]] int height() const { return grid_.height; }
  [[nodiscard]] bool is_wall(Point cell) const { return grid_.cells[grid_.node(cell)] == wall; }
  /// Whether the cell lies within the outermost ring.
  [[nodiscard]] bool inside(Point cell) const {
    return cell.x > 0 && cell.y > 0 && cell.x < width() - 1 && cell.y < height() - 1;
  }

  /// Makes every cell a wall, as the state that carving starts from.
  void begin_from_walls();
  void open(Point cell);
  void fill(Point cell);

  /// The index by which `set_ground` knows the terrain.
  std::uint8_t add_ground(const Terrain& terrain) { return terrain_index(grid_, terrain); }
  [[nodiscard]] std::uint8_t ground(Point cell) const { return ground_[grid_.node(cell)]; }
  void set_ground(Point cell, std::uint8_t ground);

  void mark_as_maze() { grid_.maze = true; }
  Grid finish() && { return std::move(grid_); }

  static constexpr std::uint8_t wall = 0;
  static constexpr std::uint8_t floor = 1;

 private:
  void set(Point cell, bool is_wall_now);

  Grid grid_;
  std::vector<std::uint8_t> ground_;
  bool keep_carving_;
};

}  // namespace pathreel::worlds
