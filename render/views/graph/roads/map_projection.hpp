#pragma once

#include <span>

#include "views/graph/layout/plane.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::paint::graphs {

/// Mercator's projection, which keeps angles, scaled and shifted to pixels with north at the top.
class MapProjection {
 public:
  /// It shows nothing useful until it is `framing` something. `margin` is kept clear inside `area`.
  MapProjection(const worlds::Graph& graph, Rect area, double margin);

  [[nodiscard]] Vec operator()(worlds::GraphPoint place) const { return pixel(flat(place)); }
  /// Before scaling and shifting: in radians of longitude, with y downward.
  [[nodiscard]] Vec flat(worlds::GraphPoint place) const;

  /// As close as holds these flat points, but at least `least_metres` across.
  [[nodiscard]] MapProjection framing(std::span<const Vec> points, double least_metres) const;
  /// Whether these flat points keep most of the margin.
  [[nodiscard]] bool holds(std::span<const Vec> points) const;
  /// A flight that is here at 0 and at `to` at 1. It draws back on a long way.
  [[nodiscard]] MapProjection towards(const MapProjection& to, double share) const;

  [[nodiscard]] Rect area() const { return area_; }
  /// Holds all that is in sight. Across the date line it takes in every longitude.
  [[nodiscard]] worlds::GeoBox in_sight() const;
  /// In the middle of the picture.
  [[nodiscard]] double metres_a_pixel() const;

  bool operator==(const MapProjection&) const = default;

 private:
  [[nodiscard]] Vec pixel(Vec point) const { return centre_of(area_) + (point - middle_) * scale_; }

  Rect area_;
  double margin_;
  double meridian_;  ///< The map is cut opposite this, so that one may span the date line.
  Vec middle_;       ///< The flat point in the middle of the area.
  double scale_ = 1;
};

}  // namespace pathreel::paint::graphs
