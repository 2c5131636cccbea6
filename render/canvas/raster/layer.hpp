#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "canvas/raster/damage_map.hpp"
#include "canvas/raster/line_rasteriser.hpp"
#include "canvas/raster/segment_rasteriser.hpp"
#include "canvas/raster/sprite.hpp"
#include "canvas/raster/stamp_maker.hpp"
#include "canvas/raster/tile_rasteriser.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::canvas {

/// The pixels that the layers of a frame draw on, and the tools that they share.
struct DrawTarget {
  Typesetter& typesetter;
  StampMaker stamp_maker{};
  Rect frame{};
  Pixels pixels{};
  DamageMap damage{};
  std::vector<std::uint8_t> scratch{};  ///< A zero for each pixel, lent to strokes.
};

/// One item of a picture, prepared so that drawing any part of it is cheap. It is kept from frame
/// to frame for as long as the item is.
class Layer {
 public:
  /// Marks what the item covers as damaged.
  Layer(const Item& item, DrawTarget& target);

  /// Changes from one item to the next, and marks what differs as damaged. Returns false and does
  /// nothing if they are too unlike.
  bool follow(const Item& before, const Item& after, DrawTarget& target);
  void damage_all(DamageMap& damage) const;
  /// Draws its damaged parts.
  void draw(const Item& item, DrawTarget& target);

 private:
  using Prepared = std::variant<std::vector<MaskStamp>, LineRasteriser, TileRasteriser,
                                SegmentRasteriser, Sprite>;

  void prepare(const Shape& shape, DrawTarget& target);
  bool follow_shape(const Shape& before, const Shape& after, DrawTarget& target);

  Prepared prepared_;
  Rect bounds_;
  Rect clip_;  ///< Within the frame.
};

}  // namespace pathreel::canvas
