#pragma once

#include <algorithm>
#include <vector>

#include "base/frame.hpp"

namespace pathreel::encode {

/// Keeps the picture that a player of the animation shows, to find what each frame changes.
template <typename Pixel>
class FrameDiffer {
 public:
  /// `clear` is the value that no frame holds, which stands for a transparent pixel.
  FrameDiffer(Size size, Pixel clear)
      : size_(size),
        clear_(clear),
        shown_(static_cast<std::size_t>(size.width) * size.height, clear),
        fresh_(shown_) {}

  /// Shows the next frame through `convert`, and returns the bounds of what changed.
  template <typename Convert>
  Rect show(const Frame& frame, Convert&& convert) {
    for (int y = changed_.y; y < changed_.bottom(); ++y) {
      std::fill_n(&fresh_[offset(changed_.x, y)], changed_.width, clear_);
    }
    changed_ = {};
    const Rect whole{0, 0, size_.width, size_.height};
    for (const Rect& damaged : shown_[0] == clear_ ? std::span(&whole, 1) : frame.damage) {
      const Rect area = intersection(damaged, whole);
      for (int y = area.y; y < area.bottom(); ++y) {
        show_row(frame, y, area.x, area.right(), convert);
      }
    }
    return changed_;
  }

  /// The pixels of `area`, row by row.
  [[nodiscard]] std::vector<Pixel> shown(const Rect& area) const { return crop(shown_, area); }
  /// The same, with `clear` for each that the latest frame left as it was.
  [[nodiscard]] std::vector<Pixel> fresh(const Rect& area) const { return crop(fresh_, area); }

 private:
  [[nodiscard]] std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>(y) * size_.width + x;
  }

  template <typename Convert>
  void show_row(const Frame& frame, int y, int from, int to, Convert& convert) {
    const std::uint32_t* source = &frame.pixels[offset(0, y)];
    Pixel* shown = &shown_[offset(0, y)];
    Pixel* fresh = &fresh_[offset(0, y)];
    int first = to;
    int last = from - 1;
    for (int x = from; x < to; ++x) {
      if (const Pixel pixel = convert(source[x]); pixel != shown[x]) {
        shown[x] = fresh[x] = pixel;
        first = std::min(first, x);
        last = x;
      }
    }
    if (first <= last) {
      changed_ = hull(changed_, {first, y, last + 1 - first, 1});
    }
  }

  [[nodiscard]] std::vector<Pixel> crop(const std::vector<Pixel>& pixels, const Rect& area) const {
    std::vector<Pixel> part;
    part.reserve(static_cast<std::size_t>(area.width) * area.height);
    for (int y = area.y; y < area.bottom(); ++y) {
      const Pixel* row = &pixels[offset(area.x, y)];
      part.insert(part.end(), row, row + area.width);
    }
    return part;
  }

  Size size_;
  Pixel clear_;
  std::vector<Pixel> shown_;
  std::vector<Pixel> fresh_;
  Rect changed_;
};

}  // namespace pathreel::encode
