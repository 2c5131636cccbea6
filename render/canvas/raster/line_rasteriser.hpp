#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "canvas/picture.hpp"
#include "canvas/raster/damage_map.hpp"
#include "canvas/raster/pixels.hpp"

namespace pathreel::canvas {

/// The lengths drawn and skipped along dashed lines, so that with their round caps dashes and gaps
/// look alike. Both are 0 for solid ones.
std::array<double, 2> dash_pattern(const Lines& lines);

/// `Lines` as short pieces with round ends.
///
/// A pixel takes the most that any one piece covers of it. Unlike Cairo's stroking, that depends on
/// nearby pieces alone: a path that grows by a step costs that step, however long the path is.
class LineRasteriser {
 public:
  /// Keeps only the pieces that reach into `frame`.
  LineRasteriser(const Lines& lines, const Rect& frame);

  [[nodiscard]] const Rect& bounds() const { return bounds_; }
  /// Adds all that it covers within `clip`.
  void damage_all(const Rect& clip, DamageMap& damage) const;
  /// Adds where it differs, within `clip`, from a stroke of the same colour and width.
  void damage_changes(const LineRasteriser& before, const Rect& clip, DamageMap& damage) const;
  /// `scratch` has a zero for each pixel, before and after.
  void draw(const Rect& clip, const DamageMap& damage, std::span<std::uint8_t> scratch,
            Pixels& pixels) const;

 private:
  struct Piece {
    float x0, y0, x1, y1;
    bool operator==(const Piece&) const = default;
  };

  void add_segment(Vec from, Vec to, const Rect& frame);
  void add_dashes(const std::vector<Vec>& points, std::array<double, 2> pattern, const Rect& frame);
  [[nodiscard]] Rect reach(const Piece& piece) const;
  void damage_unshared(std::span<const Piece> pieces, std::span<const Piece> others,
                       const Rect& clip, DamageMap& damage) const;
  void cover(const Piece& piece, const Rect& area, std::uint8_t* scratch, int stride) const;

  Color color_;
  float radius_ = 0;
  std::vector<Piece> pieces_;
  std::vector<Rect> groups_;  ///< The bounds of each run of pieces, to skip those far from damage.
  Rect bounds_;
};

}  // namespace pathreel::canvas
