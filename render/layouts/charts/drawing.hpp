#pragma once

#include <cstdint>
#include <vector>

#include "canvas/picture.hpp"

namespace pathreel::paint::charts {

/// A stretch of a scene's entrance, which runs from 0 to 1.
struct Window {
  double from = 0;
  double to = 0;

  /// The turn of one of `count` things that come in one after another.
  [[nodiscard]] Window turn(std::size_t index, std::size_t count) const;
};

/// Shapes in their final places, each with its way of coming in.
class Drawing {
 public:
  /// There from the start.
  void add(canvas::Shape shape);
  void fade(canvas::Shape shape, Window window);
  /// Uncovered from the left of `area`, which holds it.
  void wipe(canvas::Shape shape, Rect area, Window window);
  /// A circle or a polygon that swells from `origin`.
  void grow(canvas::Shape shape, canvas::Vec origin, Window window);

  /// Without `fades`, what would fade appears at once, half way through its window.
  void paint(canvas::Picture& picture, double entrance, bool fades) const;

 private:
  enum class Way : std::uint8_t { fade, wipe, grow };
  struct Part {
    canvas::Shape shape;
    Window window;
    Way way = Way::fade;
    Rect area{};
    canvas::Vec origin{};
  };
  std::vector<Part> parts_;
};

}  // namespace pathreel::paint::charts
