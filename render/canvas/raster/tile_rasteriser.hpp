#pragma once

#include <memory>
#include <vector>

#include "canvas/picture.hpp"
#include "canvas/raster/damage_map.hpp"
#include "canvas/raster/pixels.hpp"
#include "canvas/raster/stamp_maker.hpp"

namespace pathreel::canvas {

/// All that the tiles and their ground cover. Tiles that do not fill their rows are a logic error.
Rect tiles_bounds(const Tiles& tiles);
/// A square, without its gap.
Rect tile_rect(const Tiles& tiles, int column, int row);
/// Whether both differ in nothing but their squares' colours and dots.
bool same_geometry(const Tiles& a, const Tiles& b);
/// Adds the squares that differ, within `clip`, between tiles of the same geometry.
void damage_changed_tiles(const Tiles& before, const Tiles& after, const Rect& clip,
                          DamageMap& damage);

/// Draws the squares of any `Tiles` of one geometry, from masks that they all share.
class TileRasteriser {
 public:
  TileRasteriser(const Tiles& tiles, StampMaker& maker);

  /// `area` lies within the tiles' bounds.
  void draw(const Tiles& tiles, const Rect& area, Pixels& pixels);

 private:
  void draw_tile(const Tile& tile, const Rect& square, const Rect& area, Pixels& pixels);

  StampMaker* maker_;
  std::shared_ptr<const Mask> fill_;
  std::shared_ptr<const Mask> outline_;
  std::vector<std::shared_ptr<const Mask>> dots_;  ///< By diameter, made when first needed.
};

}  // namespace pathreel::canvas
