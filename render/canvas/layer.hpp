#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "canvas/damage.hpp"
#include "canvas/lattice.hpp"
#include "canvas/sprite.hpp"
#include "canvas/stamps.hpp"
#include "canvas/stroke.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::canvas {

/// What the layers of a frame draw on, and with.
struct Easel {
  Typesetter& typesetter;
  StampMaker stamp_maker{};
  Rect frame{};
  Pixels pixels{};
  Damage damage{};
  std::vector<std::uint8_t> scratch{};  ///< A zero for each pixel, lent to strokes.
};

/// An item made ready, so that drawing any part of it is cheap. It lasts as long as the item stays.
class Layer {
 public:
  /// Damages what the item covers.
  Layer(const Item& item, Easel& easel);

  /// Goes from one item to the next, and damages what differs. False, with nothing done, if they
  /// are too unlike.
  bool follow(const Item& before, const Item& after, Easel& easel);
  void damage_all(Damage& damage) const;
  /// Draws its damaged parts.
  void draw(const Item& item, Easel& easel);

 private:
  using Art = std::variant<std::vector<Stamp>, Stroke, Lattice, Sprite>;

  void prepare(const Shape& shape, Easel& easel);
  bool follow_shape(const Shape& before, const Shape& after, Easel& easel);

  Art art_;
  Rect bounds_;
  Rect clip_;  ///< Within the frame.
};

}  // namespace pathreel::canvas
