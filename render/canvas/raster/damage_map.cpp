#include "canvas/raster/damage_map.hpp"

#include <cstring>

namespace pathreel::canvas {
namespace {

int blocks_over(int pixels) { return (pixels + DamageMap::block - 1) / DamageMap::block; }

}  // namespace

DamageMap::DamageMap(Size size)
    : frame_{0, 0, size.width, size.height},
      columns_(blocks_over(size.width)),
      marks_(static_cast<std::size_t>(columns_) * blocks_over(size.height)),
      row_starts_(blocks_over(size.height) + 1) {}

void DamageMap::add(const Rect& rect) {
  const Rect part = intersection(rect, frame_);
  if (part.empty()) {
    return;
  }
  const int first = part.x / block;
  const int count = blocks_over(part.right()) - first;
  for (int row = part.y / block; row * block < part.bottom(); ++row) {
    std::fill_n(marks_.begin() + row * columns_ + first, count, 1);
  }
}

void DamageMap::settle() {
  rects_.clear();
  for (int row = 0; row * block < frame_.height; ++row) {
    std::uint8_t* const begin = marks_.data() + row * columns_;
    std::uint8_t* const end = begin + columns_;
    std::uint8_t* next = begin;
    while (auto* first = static_cast<std::uint8_t*>(std::memchr(next, 1, end - next))) {
      next = std::find(first, end, 0);
      std::fill(first, next, 0);
      const Rect run{static_cast<int>(first - begin) * block, row * block,
                     static_cast<int>(next - first) * block, block};
      rects_.push_back(intersection(run, frame_));
    }
    row_starts_[row + 1] = static_cast<int>(rects_.size());
  }
}

bool DamageMap::touches(const Rect& area) const {
  bool touched = false;
  for_each(area, [&](const Rect&) { touched = true; });
  return touched;
}

}  // namespace pathreel::canvas
