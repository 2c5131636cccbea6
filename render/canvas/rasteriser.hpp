#pragma once

#include <memory>

#include "base/frame.hpp"
#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::canvas {

/// Turns pictures into pixels, drawing only what differs from the picture before.
/// The pixels are exactly those that a fresh rasteriser would give.
class Rasteriser {
 public:
  explicit Rasteriser(Typesetter& typesetter);
  ~Rasteriser();
  Rasteriser(const Rasteriser&) = delete;
  Rasteriser& operator=(const Rasteriser&) = delete;

  Frame draw(Picture picture);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pathreel::canvas
