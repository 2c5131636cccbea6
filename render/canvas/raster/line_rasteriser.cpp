#include "canvas/raster/line_rasteriser.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace pathreel::canvas {
namespace {

/// Short pieces fill most of their bounds, even on a slant.
constexpr double piece_length = 16;
constexpr std::size_t group_size = 32;

Vec between(Vec from, Vec to, double share) {
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/// Quicker than `std::floor` where the processor's baseline has no rounding instruction.
int round_down(float value) {
  const int whole = static_cast<int>(value);
  return whole - static_cast<int>(value < static_cast<float>(whole));
}

}  // namespace

std::array<double, 2> dash_pattern(const Lines& lines) {
  if (!(lines.dash > 0) || !in_range(lines.dash)) {
    return {0, 0};
  }
  const double dash = std::max({lines.dash, lines.width, 1.0});
  return {dash - lines.width, dash + lines.width};
}

LineRasteriser::LineRasteriser(const Lines& lines, const Rect& frame) : color_(lines.color) {
  if (color_.alpha == 0 || !(lines.width > 0) || !in_range(lines.width)) {
    return;
  }
  radius_ = static_cast<float>(lines.width / 2);
  const auto pattern = dash_pattern(lines);
  for (const std::vector<Vec>& points : lines.strokes) {
    if (points.size() == 1) {
      add_segment(points[0], points[0], frame);
    } else if (pattern[1] > 0) {
      add_dashes(points, pattern, frame);
    } else {
      for (std::size_t i = 1; i < points.size(); ++i) {
        add_segment(points[i - 1], points[i], frame);
      }
    }
  }
}

void LineRasteriser::add_segment(Vec from, Vec to, const Rect& frame) {
  if (!in_range(from) || !in_range(to)) {
    return;
  }
  const Piece piece{static_cast<float>(from.x), static_cast<float>(from.y),
                    static_cast<float>(to.x), static_cast<float>(to.y)};
  const Rect rect = intersection(reach(piece), frame);
  if (rect.empty()) {
    return;
  }
  if (std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) > piece_length) {
    const Vec middle = between(from, to, 0.5);
    add_segment(from, middle, frame);
    add_segment(middle, to, frame);
    return;
  }
  if (pieces_.size() % group_size == 0) {
    groups_.push_back(rect);
  }
  pieces_.push_back(piece);
  groups_.back() = hull(groups_.back(), rect);
  bounds_ = hull(bounds_, rect);
}

void LineRasteriser::add_dashes(const std::vector<Vec>& points, std::array<double, 2> pattern,
                                const Rect& frame) {
  const double period = pattern[0] + pattern[1];
  double start = 0;  // Of the latest dash, from the start of this segment.
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec from = points[i - 1];
    const Vec to = points[i];
    if (!in_range(from) || !in_range(to) || from == to) {
      continue;
    }
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    while (true) {
      if (start + pattern[0] >= 0) {
        add_segment(between(from, to, std::max(start, 0.0) / length),
                    between(from, to, std::min(start + pattern[0], length) / length), frame);
      }
      if (start + period > length) {
        break;
      }
      start += period;
    }
    start -= length;
  }
}

Rect LineRasteriser::reach(const Piece& piece) const {
  const int left = round_down(std::min(piece.x0, piece.x1) - radius_);
  const int top = round_down(std::min(piece.y0, piece.y1) - radius_);
  return {left, top, round_down(std::max(piece.x0, piece.x1) + radius_) + 1 - left,
          round_down(std::max(piece.y0, piece.y1) + radius_) + 1 - top};
}

void LineRasteriser::damage_all(const Rect& clip, DamageMap& damage) const {
  damage_unshared(pieces_, {}, clip, damage);
}

void LineRasteriser::damage_changes(const LineRasteriser& before, const Rect& clip,
                                    DamageMap& damage) const {
  // A path mostly grows or shrinks at an end, which leaves little to look up.
  const auto [mine, theirs] =
      std::mismatch(pieces_.begin(), pieces_.end(), before.pieces_.begin(), before.pieces_.end());
  const auto [my_end, their_end] =
      std::mismatch(pieces_.rbegin(), std::make_reverse_iterator(mine), before.pieces_.rbegin(),
                    std::make_reverse_iterator(theirs));
  damage_unshared({mine, my_end.base()}, {theirs, their_end.base()}, clip, damage);
  damage_unshared({theirs, their_end.base()}, {mine, my_end.base()}, clip, damage);
}

void LineRasteriser::damage_unshared(std::span<const Piece> pieces, std::span<const Piece> others,
                                     const Rect& clip, DamageMap& damage) const {
  // An open-addressed set of `others`.
  std::vector<const Piece*> slots(std::bit_ceil(2 * others.size() + 1));
  const auto slot_of = [&slots](const Piece& piece) -> const Piece*& {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(piece);
    std::uint64_t hash = (halves[0] ^ std::rotl(halves[1], 45)) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32U) * 0x9E3779B97F4A7C15U >> 32U;
    while (slots[hash &= slots.size() - 1] != nullptr && *slots[hash] != piece) {
      ++hash;
    }
    return slots[hash];
  };
  for (const Piece& piece : others) {
    slot_of(piece) = &piece;
  }
  for (const Piece& piece : pieces) {
    if (slot_of(piece) == nullptr) {
      damage.add(intersection(reach(piece), clip));
    }
  }
}

void LineRasteriser::cover(const Piece& piece, const Rect& area, std::uint8_t* scratch,
                           int stride) const {
  const float dx = piece.x1 - piece.x0;
  const float dy = piece.y1 - piece.y0;
  const float squared = dx * dx + dy * dy;
  const float inverse = squared > 1e-12F ? 1 / squared : 0;
  const float most = std::min(2 * radius_, 1.0F);
  const float edge = radius_ + 0.5F;
  for (int y = area.y; y < area.bottom(); ++y) {
    std::uint8_t* row = scratch + static_cast<std::ptrdiff_t>(y) * stride;
    const float down = static_cast<float>(y) + 0.5F - piece.y0;
    for (int x = area.x; x < area.right(); ++x) {
      const float across = static_cast<float>(x) + 0.5F - piece.x0;
      const float along = std::clamp((across * dx + down * dy) * inverse, 0.0F, 1.0F);
      const float off_x = across - along * dx;
      const float off_y = down - along * dy;
      const float share = std::clamp(edge - std::sqrt(off_x * off_x + off_y * off_y), 0.0F, most);
      row[x] = std::max(row[x], static_cast<std::uint8_t>(share * 255.5F));
    }
  }
}

void LineRasteriser::draw(const Rect& clip, const DamageMap& damage,
                          std::span<std::uint8_t> scratch, Pixels& pixels) const {
  const int stride = pixels.size().width;
  std::vector<Rect> covered;
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    if (!damage.touches(intersection(groups_[group], clip))) {
      continue;
    }
    const std::size_t end = std::min(pieces_.size(), (group + 1) * group_size);
    for (std::size_t i = group * group_size; i < end; ++i) {
      damage.for_each(intersection(reach(pieces_[i]), clip), [&](const Rect& area) {
        cover(pieces_[i], area, scratch.data(), stride);
        covered.push_back(area);
      });
    }
  }
  // Clearing each row as it is laid on keeps overlapping pieces from blending twice.
  for (const Rect& area : covered) {
    for (int y = area.y; y < area.bottom(); ++y) {
      std::uint8_t* row = &scratch[static_cast<std::size_t>(y) * stride + area.x];
      pixels.cover({area.x, y}, area.width, color_, row);
      std::fill_n(row, area.width, 0);
    }
  }
}

}  // namespace pathreel::canvas
