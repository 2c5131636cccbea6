#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace pathreel::canvas {

/// The part of a frame that must be drawn again, in whole blocks: `add` to it, `settle`, then read.
class DamageMap {
 public:
  static constexpr int block = 8;

  explicit DamageMap(Size size = {});

  void add(const Rect& rect);
  /// Turns what was added since the last call into `rects`.
  void settle();

  /// They do not overlap. Each is one block high.
  [[nodiscard]] std::span<const Rect> rects() const { return rects_; }

  /// Calls `visit` with each damaged part of `area`, which lies within the frame or is empty.
  template <typename Visit>
  void for_each(const Rect& area, Visit&& visit) const {
    if (area.empty()) {
      return;
    }
    for (int row = area.y / block; row * block < area.bottom(); ++row) {
      const auto end = rects_.begin() + row_starts_[row + 1];
      auto run = std::partition_point(rects_.begin() + row_starts_[row], end,
                                      [&](const Rect& rect) { return rect.right() <= area.x; });
      for (; run != end && run->x < area.right(); ++run) {
        visit(intersection(*run, area));
      }
    }
  }

  [[nodiscard]] bool touches(const Rect& area) const;

 private:
  Rect frame_;
  int columns_;
  std::vector<std::uint8_t> marks_;
  std::vector<Rect> rects_;
  std::vector<int> row_starts_;  ///< Where each row of blocks begins in `rects_`, and the end.
};

}  // namespace pathreel::canvas
