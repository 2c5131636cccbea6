#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "views/grid/cells/cell_layout.hpp"
#include "views/grid/cells/cell_states.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

/// The states of a run that change the colours of many cells at once.
struct ColorMode {
  bool over = false;     ///< The run has ended, so the frontier fades and the path stands out.
  bool hurried = false;  ///< The search restarts so often that fading each time would flash.
  bool operator==(const ColorMode&) const = default;
};

/// The colour of mud or water, in any letter case. Other ground shows only its cost, and so
/// does all ground in monochrome.
std::optional<Color> terrain_tint(const style::Theme& theme, const worlds::Terrain& terrain);

/// The colours of one map's cells, at one size.
class CellColors {
 public:
  enum class TerrainStyle : std::uint8_t {
    shaded,  ///< Darker for a dearer cell, or tinted by mud or water.
    dotted,  ///< A larger dot for a dearer cell.
    tagged,  ///< A number says the cost, and the fill only hints at it.
  };

  /// With `faint`, expanded cells are only tinted, as a ground for lines.
  CellColors(const style::Theme& theme, const worlds::Grid& grid, TerrainStyle terrain,
             int cell_size, bool faint);

  [[nodiscard]] canvas::Tile tile(const CellState& cell, std::uint8_t terrain,
                                  ColorMode mode) const;
  [[nodiscard]] canvas::Tile current_tile(std::uint8_t terrain) const;
  /// A cell's colour on plain ground.
  [[nodiscard]] Color plain(const CellState& cell, ColorMode mode) const;
  [[nodiscard]] Color edge_color(CellEdge edge, ColorMode mode) const;
  /// `color` on a pixel of which a good part is wall.
  [[nodiscard]] Color part_wall(Color color) const;
  [[nodiscard]] const std::vector<Color>& ramp() const { return ramp_; }
  [[nodiscard]] bool faint() const { return faint_; }
  /// Whether the current cell bears a dot, because its colour is as grey as a wall.
  [[nodiscard]] bool dots_current() const;
  [[nodiscard]] TerrainStyle terrain() const { return terrain_; }
  /// The terrains that the map uses, without walls, one for each cost and name, cheapest first.
  [[nodiscard]] const std::vector<std::uint8_t>& kinds() const { return kinds_; }

 private:
  /// A tile for each of the plain colours, on one terrain.
  using Swatches = std::vector<canvas::Tile>;

  [[nodiscard]] std::size_t swatch(const CellState& cell, ColorMode mode) const;
  [[nodiscard]] canvas::Tile on_terrain(Color plain, bool explored, const worlds::Terrain& ground,
                                        std::optional<Color> tint) const;
  [[nodiscard]] std::optional<Color> graded_tint(const worlds::Grid& grid,
                                                 const worlds::Terrain& terrain) const;

  const style::Theme& theme_;
  TerrainStyle terrain_;
  int cell_size_;
  bool faint_;
  trace::Cost cheapest_ = 0;
  trace::Cost dearest_ = 0;
  std::vector<std::uint8_t> kinds_;
  std::vector<Color> ramp_;
  std::vector<Color> plains_;
  std::vector<Swatches> swatches_;
  std::array<Color, 3> spent_edges_{};
};

}  // namespace pathreel::paint::grids
