#include "views/graph/roads/map_projection.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace pathreel::paint::graphs {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;

double meridian_of(const worlds::Graph& graph) {
  const worlds::GeoBox whole = worlds::box_round(graph.places);
  const bool round_the_back = std::ranges::all_of(
      graph.places, [](worlds::GraphPoint place) { return std::abs(place.x) > 90; });
  return round_the_back ? 180 : std::midpoint(whole.west, whole.east);
}

}  // namespace

MapProjection::MapProjection(const worlds::Graph& graph, Rect area, double margin)
    : area_(area), margin_(margin), meridian_(meridian_of(graph)) {}

Vec MapProjection::flat(worlds::GraphPoint place) const {
  const double latitude = std::clamp(place.y, -85.0, 85.0) * radians_a_degree;
  return {std::remainder(place.x - meridian_, 360) * radians_a_degree,
          -std::atanh(std::sin(latitude))};
}

MapProjection MapProjection::framing(std::span<const Vec> points, double least_metres) const {
  const auto [left, right] = std::ranges::minmax(points, {}, &Vec::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec::y);
  MapProjection framed = *this;
  framed.middle_ = {std::midpoint(left.x, right.x), std::midpoint(top.y, bottom.y)};
  const double least = least_metres * std::cosh(framed.middle_.y) / worlds::earth_radius;
  framed.scale_ =
      std::min(std::max(area_.width - 2 * margin_, 1.0) / std::max(right.x - left.x, least),
               std::max(area_.height - 2 * margin_, 1.0) / std::max(bottom.y - top.y, least));
  return framed;
}

bool MapProjection::holds(std::span<const Vec> points) const {
  return std::ranges::all_of(points, [&](Vec point) {
    const Vec off = (point - middle_) * scale_;
    return 2 * std::abs(off.x) <= area_.width - 1.5 * margin_ &&
           2 * std::abs(off.y) <= area_.height - 1.5 * margin_;
  });
}

MapProjection MapProjection::towards(const MapProjection& to, double share) const {
  if (share <= 0 || share >= 1 || *this == to) {
    return share <= 0 ? *this : to;
  }
  // A zoom looks even if the scale changes by equal factors. The middle then follows the span, so
  // that what is zoomed in on never leaves the picture.
  const double before = 1 / scale_;
  const double after = 1 / to.scale_;
  const double span = before * std::pow(after / before, share);
  const double way =
      std::abs(after / before - 1) < 0.01 ? share : (span - before) / (after - before);
  const double gap = length(to.middle_ - middle_) / std::min(area_.width, area_.height);
  const double lift = std::max(0.0, gap - std::max(before, after) / 2);
  MapProjection between = *this;
  between.middle_ = middle_ + (to.middle_ - middle_) * way;
  between.scale_ = 1 / (span + lift * std::sin(std::numbers::pi * way));
  return between;
}

worlds::GeoBox MapProjection::in_sight() const {
  const Vec reach{(area_.width / 2.0 + margin_) / scale_, (area_.height / 2.0 + margin_) / scale_};
  const auto longitude = [&](double x) { return meridian_ + x / radians_a_degree; };
  const auto latitude = [](double y) {
    const double degrees = std::atan(std::sinh(-y)) / radians_a_degree;
    return std::abs(degrees) < 85 ? degrees : std::copysign(90, degrees);
  };
  const double west = longitude(middle_.x - reach.x);
  const double east = longitude(middle_.x + reach.x);
  const bool wraps = west < -180 || east > 180;
  return {wraps ? -180 : west, latitude(middle_.y + reach.y), wraps ? 180 : east,
          latitude(middle_.y - reach.y)};
}

double MapProjection::metres_a_pixel() const {
  return worlds::earth_radius / std::cosh(middle_.y) / scale_;
}

}  // namespace pathreel::paint::graphs
