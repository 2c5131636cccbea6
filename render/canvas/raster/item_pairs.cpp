#include "canvas/raster/item_pairs.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <utility>

namespace pathreel::canvas {
namespace {

/// What must agree for two items to be paired.
enum class Likeness : std::uint8_t {
  place,  ///< Their kind, look and position.
  style,  ///< For lines, which may have grown at either end, only their look.
};

std::uint64_t bits(int number) { return static_cast<std::uint32_t>(number); }
std::uint64_t bits(std::uint64_t number) { return number; }
std::uint64_t bits(double number) { return std::bit_cast<std::uint64_t>(number); }
std::uint64_t bits(Color color) { return std::bit_cast<std::uint32_t>(color); }
std::uint64_t bits(Point point) { return std::bit_cast<std::uint64_t>(point); }

template <typename... Parts>
std::uint64_t mix(const Parts&... parts) {
  std::uint64_t hash = 0;
  ((hash = std::rotl((hash ^ bits(parts)) * 0x9E3779B97F4A7C15U, 29)), ...);
  return hash;
}

std::uint64_t ends(const std::vector<Vec>& points) {
  return points.empty() ? 0 : mix(points[0].x, points[0].y, points.back().x, points.back().y);
}

struct Fingerprint {
  Likeness likeness;

  std::uint64_t operator()(const Box& box) const {
    return mix(box.rect.x, box.rect.y, box.rect.width, box.rect.height, box.fill, box.outline);
  }
  std::uint64_t operator()(const Circle& circle) const {
    return mix(circle.centre.x, circle.centre.y, circle.radius, circle.fill, circle.outline);
  }
  std::uint64_t operator()(const Lines& lines) const {
    const bool placed = likeness == Likeness::place && !lines.strokes.empty();
    return mix(lines.color, lines.width, lines.dash, placed ? ends(lines.strokes[0]) : 0);
  }
  std::uint64_t operator()(const Polygon& polygon) const {
    return mix(ends(polygon.corners), polygon.fill, polygon.outline);
  }
  std::uint64_t operator()(const Text& text) const {
    return mix(std::uint64_t{std::hash<std::string>{}(text.text)}, text.at, text.color);
  }
  std::uint64_t operator()(const Tiles& tiles) const {
    return mix(tiles.origin, tiles.columns, tiles.rows, tiles.pitch);
  }
  std::uint64_t operator()(const Segments& segments) const {
    return std::hash<const void*>{}(segments.pieces.get());
  }
  std::uint64_t operator()(const Image& image) const { return mix(image.rect.x, image.rect.y); }
};

std::uint64_t fingerprint(const Item& item, Likeness likeness) {
  return std::visit(Fingerprint{likeness}, item.shape) + item.shape.index();
}

/// Of the unpaired items with one fingerprint, pairs the nth before with the nth after.
void pair_alike(std::span<const Item> before, std::span<const Item> after, Likeness likeness,
                std::vector<int>& partners, std::vector<bool>& taken) {
  const auto loose = [likeness](std::span<const Item> items, auto is_loose) {
    std::vector<std::pair<std::uint64_t, int>> list;
    for (int i = 0; i < std::ssize(items); ++i) {
      if (is_loose(i)) {
        list.emplace_back(fingerprint(items[i], likeness), i);
      }
    }
    std::sort(list.begin(), list.end());
    return list;
  };
  const auto olds = loose(before, [&](int i) { return !taken[i]; });
  auto old = olds.begin();
  for (const auto& [print, index] : loose(after, [&](int i) { return partners[i] == unpaired; })) {
    while (old != olds.end() && old->first < print) {
      ++old;
    }
    if (old != olds.end() && old->first == print) {
      partners[index] = old->second;
      taken[(old++)->second] = true;
    }
  }
}

/// Keeps the longest rising subsequence, by patience sorting.
std::vector<int> keep_rising(const std::vector<int>& partners) {
  std::vector<int> tops;
  std::vector<int> previous(partners.size(), unpaired);
  for (int i = 0; i < std::ssize(partners); ++i) {
    if (partners[i] == unpaired) {
      continue;
    }
    const auto pile = std::partition_point(tops.begin(), tops.end(),
                                           [&](int top) { return partners[top] < partners[i]; });
    previous[i] = pile == tops.begin() ? unpaired : *(pile - 1);
    if (pile == tops.end()) {
      tops.push_back(i);
    } else {
      *pile = i;
    }
  }
  std::vector<int> kept(partners.size(), unpaired);
  for (int i = tops.empty() ? unpaired : tops.back(); i != unpaired; i = previous[i]) {
    kept[i] = partners[i];
  }
  return kept;
}

}  // namespace

std::vector<int> pair_items(std::span<const Item> before, std::span<const Item> after) {
  std::vector<int> partners(after.size(), unpaired);
  std::vector<bool> taken(before.size());
  // Most items stay where they were in the list, and need no sorting.
  for (int i = 0; i < std::min(std::ssize(before), std::ssize(after)); ++i) {
    if (fingerprint(before[i], Likeness::place) == fingerprint(after[i], Likeness::place)) {
      partners[i] = i;
      taken[i] = true;
    }
  }
  pair_alike(before, after, Likeness::place, partners, taken);
  pair_alike(before, after, Likeness::style, partners, taken);
  return keep_rising(partners);
}

}  // namespace pathreel::canvas
