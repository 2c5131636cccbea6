#include "canvas/raster/segment_rasteriser.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/interrupt.hpp"

namespace pathreel::canvas {
namespace {

Rect reach_of(const Segment& piece) {
  if (!in_range(piece.from) || !in_range(piece.to) || !in_range(piece.width)) {
    return {};
  }
  return pixels_near({std::min(piece.from.x, piece.to.x), std::min(piece.from.y, piece.to.y)},
                     {std::max(piece.from.x, piece.to.x), std::max(piece.from.y, piece.to.y)},
                     piece.width / 2);
}

/// Calls `visit` with each pixel of `window` that the piece covers, and how much of it from 1 to
/// 255.
template <class Visit>
void each_covered_pixel(const Segment& piece, const Rect& window, const Visit& visit) {
  const Vec run{piece.to.x - piece.from.x, piece.to.y - piece.from.y};
  const double inverse = 1 / std::max(run.x * run.x + run.y * run.y, 1e-12);
  const double edge = piece.width / 2 + 0.5;
  const Rect area = intersection(reach_of(piece), window);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      Vec off{x + 0.5 - piece.from.x, y + 0.5 - piece.from.y};
      const double along = std::clamp((off.x * run.x + off.y * run.y) * inverse, 0.0, 1.0);
      off = {off.x - along * run.x, off.y - along * run.y};
      if (const double squared = off.x * off.x + off.y * off.y; squared < edge * edge) {
        const double share = std::min({edge - std::sqrt(squared), piece.width, 1.0});
        visit(x, y, static_cast<std::uint8_t>(std::max(share * 255.5, 1.0)));
      }
    }
  }
}

}  // namespace

void damage_changed_shades(const Segments& before, const Segments& after, const Rect& clip,
                           DamageMap& damage) {
  // Most runs of this many are alike, which one comparison of memory tells.
  constexpr std::ptrdiff_t run = 64;
  const std::ptrdiff_t count = std::ssize(after.shades);
  for (std::ptrdiff_t first = 0; first < count; first += run) {
    const std::ptrdiff_t last = std::min(first + run, count);
    if (std::equal(after.shades.begin() + first, after.shades.begin() + last,
                   before.shades.begin() + first)) {
      continue;
    }
    for (std::ptrdiff_t index = first; index < last; ++index) {
      if (before.shades[index] != after.shades[index]) {
        damage.add(intersection(reach_of((*after.pieces)[index]), clip));
      }
    }
  }
}

SegmentRasteriser::SegmentRasteriser(const Segments& segments, const Rect& frame) {
  const std::vector<Segment>& pieces = *segments.pieces;
  for (const Segment& piece : pieces) {
    bounds_ = hull(bounds_, intersection(reach_of(piece), frame));
  }
  // A counting sort: first how many pieces cover each pixel, then which.
  starts_.assign(static_cast<std::size_t>(bounds_.width) * bounds_.height + 2, 0);
  for (const Segment& piece : pieces) {
    each_covered_pixel(piece, bounds_,
                       [&](int x, int y, std::uint8_t) { ++starts_[index_of(x, y) + 2]; });
  }
  check_interrupt();
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  covers_.resize(starts_.back());
  for (std::uint32_t index = 0; index < pieces.size(); ++index) {
    each_covered_pixel(pieces[index], bounds_, [&](int x, int y, std::uint8_t coverage) {
      covers_[starts_[index_of(x, y) + 1]++] = {index, coverage};
    });
  }
}

void SegmentRasteriser::draw(const Segments& segments, const Rect& area, Pixels& pixels) const {
  const std::uint8_t* shades = segments.shades.data();
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint32_t* start = starts_.data() + index_of(area.x, y);
    std::uint32_t* pixel = pixels.at(area.x, y);
    for (int x = 0; x < area.width; ++x, ++start, ++pixel) {
      if (start[0] == start[1]) {
        continue;
      }
      std::uint8_t plain = 0;
      std::uint8_t shaded = 0;
      std::uint8_t top = 0;
      for (const Cover* cover = covers_.data() + start[0]; cover != covers_.data() + start[1];
           ++cover) {
        if (const std::uint8_t shade = shades[cover->piece]; shade == 0) {
          plain = std::max(plain, cover->coverage);
        } else if (cover->coverage >= shaded) {
          shaded = cover->coverage;
          top = shade;
        }
      }
      *pixel = blend(blend(*pixel, opaque_pixel(segments.palette[0]), plain),
                     opaque_pixel(segments.palette[top]), shaded);
    }
  }
}

}  // namespace pathreel::canvas
