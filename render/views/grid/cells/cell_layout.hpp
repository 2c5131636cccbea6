#pragma once

#include <cstdint>
#include <optional>

#include "canvas/picture.hpp"

namespace pathreel::paint::grids {

/// Where a grid's cells lie. Cells map to square tiles, and tiles to whole pixels.
struct CellLayout {
  enum class Kind : std::uint8_t {
    even,       ///< A tile for each cell.
    thin,       ///< A maze: `room` tiles across a room, and one across a wall.
    resampled,  ///< A pixel for each tile, which a cell may share with others.
  };

  Kind kind = Kind::even;
  Rect window;  ///< The cells that are shown.
  Size tiles;
  int pitch = 1;  ///< Of the tiles.
  int room = 1;
  Point origin;
  /// While the camera moves, the pixels that show. The outer cells are then cut.
  std::optional<Rect> viewport{};

  [[nodiscard]] Rect visible() const { return viewport.value_or(bounds()); }
  [[nodiscard]] Rect bounds() const {
    return {origin.x, origin.y, tiles.width * pitch, tiles.height * pitch};
  }
  /// Whether several cells share a pixel.
  [[nodiscard]] bool crowded() const {
    return tiles.width < window.width || tiles.height < window.height;
  }
  [[nodiscard]] bool shows(Point cell) const { return window.contains({cell.x, cell.y, 1, 1}); }
  /// Pixels across a cell, or across a maze's room.
  [[nodiscard]] double cell_size() const;
  /// Pixels between two tiles.
  [[nodiscard]] int gap() const;

  /// At least one.
  [[nodiscard]] Rect tiles_of(Point cell) const;
  /// In a crowded layout, the cells that share a tile.
  [[nodiscard]] Rect cells_of(Point tile) const;
  /// The cell's pixels, without the gap.
  [[nodiscard]] Rect face(Point cell) const;
  [[nodiscard]] canvas::Vec centre(Point cell) const;
};

/// The largest layout that shows all cells, in the middle of `area`.
///
/// Pitches and origins are even, and multiples of 8 where that costs little, because a video
/// codec then keeps the cells' edges and colours sharp in far fewer bytes.
CellLayout fit_cells(Size cells, Rect area, bool thin_walls, int largest_pitch);

/// As many cells of `pitch` as fit in `area`, from the top left cell on.
CellLayout window_of_cells(Size cells, Rect area, int pitch);

}  // namespace pathreel::paint::grids
