#include "canvas/raster/pixels.hpp"

#include <algorithm>

namespace pathreel::canvas {
namespace {

std::uint32_t opacity_of(Color color, std::uint32_t coverage) {
  return (color.alpha * coverage + 127) / 255;
}

}  // namespace

Rect pixels_near(Vec low, Vec high, double reach) {
  const int x = static_cast<int>(std::floor(low.x - reach));
  const int y = static_cast<int>(std::floor(low.y - reach));
  return {x, y, static_cast<int>(std::ceil(high.x + reach)) - x,
          static_cast<int>(std::ceil(high.y + reach)) - y};
}

Pixels::Pixels(Size size)
    : size_(size), pixels_(static_cast<std::size_t>(size.width) * size.height) {}

void Pixels::fill(const Rect& area, std::uint32_t pixel) {
  if (area.empty()) {
    return;
  }
  for (int y = area.y; y < area.bottom(); ++y) {
    std::fill_n(at(area.x, y), area.width, pixel);
  }
}

void Pixels::cover(Point first, int count, Color color, const std::uint8_t* coverage) {
  std::uint32_t* row = at(first.x, first.y);
  const std::uint32_t over = opaque_pixel(color);
  for (int i = 0; i < count; ++i) {
    if (coverage[i] != 0) {
      row[i] = blend(row[i], over, opacity_of(color, coverage[i]));
    }
  }
}

void Pixels::tint(Point first, int count, Color color, std::uint8_t coverage) {
  std::uint32_t* row = at(first.x, first.y);
  const std::uint32_t over = opaque_pixel(color);
  const std::uint32_t opacity = opacity_of(color, coverage);
  if (opacity == 255) {
    std::fill_n(row, count, over);
  } else if (opacity != 0) {
    for (int i = 0; i < count; ++i) {
      row[i] = blend(row[i], over, opacity);
    }
  }
}

void Pixels::press(const Mask& mask, const Rect& rect, Color color, const Rect& area) {
  const Rect part = intersection(rect, area);
  if (part.empty() || color.alpha == 0) {
    return;
  }
  const Point middle{mask.window.width / 2, mask.window.height / 2};
  const Size extra{rect.width - mask.window.width, rect.height - mask.window.height};
  // The repeated columns lie between these two.
  const int from = std::clamp(rect.x + middle.x, part.x, part.right());
  const int to = std::clamp(rect.x + middle.x + extra.width, part.x, part.right());
  for (int y = part.y; y < part.bottom(); ++y) {
    const int down = y - rect.y;
    const int mask_y = down - std::clamp(down - middle.y, 0, extra.height);
    const std::uint8_t* row = &mask.coverage[static_cast<std::size_t>(mask_y) * mask.stride];
    if (from > part.x) {
      cover({part.x, y}, from - part.x, color, row + (part.x - rect.x));
    }
    if (to > from) {
      tint({from, y}, to - from, color, row[middle.x]);
    }
    if (part.right() > to) {
      cover({to, y}, part.right() - to, color, row + (to - rect.x - extra.width));
    }
  }
}

}  // namespace pathreel::canvas
