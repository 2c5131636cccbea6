#include "paint/markers.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pathreel::paint {
namespace {

double rim_of(Spot spot) { return std::max(1.0, spot.radius / 7); }

canvas::Circle cased_disc(const style::Theme& theme, Spot spot, Color fill) {
  return {spot.centre, spot.radius, fill, theme.casing, rim_of(spot)};
}

/// Corners round the spot from the top, every second one drawn in to `waist`.
std::vector<canvas::Vec> corners_round(Spot spot, int count, double waist = 1) {
  std::vector<canvas::Vec> corners;
  for (int i = 0; i < count; ++i) {
    const double angle = 2 * std::numbers::pi * i / count;
    const double reach = spot.radius * (i % 2 == 0 ? 1 : waist);
    corners.push_back(
        {spot.centre.x + reach * std::sin(angle), spot.centre.y - reach * std::cos(angle)});
  }
  return corners;
}

}  // namespace

void add_start(canvas::Picture& picture, const style::Theme& theme, Spot spot) {
  const double x = spot.centre.x;
  const double y = spot.centre.y;
  const double r = spot.radius;
  picture.add(cased_disc(theme, spot, theme.marker));
  picture.add(canvas::Polygon{
      {{x - 0.34 * r, y - 0.52 * r}, {x + 0.58 * r, y}, {x - 0.34 * r, y + 0.52 * r}},
      theme.casing});
}

void add_goal(canvas::Picture& picture, const style::Theme& theme, Spot spot, bool reached) {
  const Color fill = reached ? theme.path : theme.marker;
  picture.add(cased_disc(theme, spot, fill));
  picture.add(canvas::Circle{spot.centre, spot.radius * 0.46, {}, theme.casing, spot.radius * 0.3});
}

void add_agent(canvas::Picture& picture, const style::Theme& theme, Spot spot) {
  picture.add(cased_disc(theme, spot, theme.marker));
  picture.add(canvas::Circle{spot.centre, spot.radius * 0.6, theme.current});
}

void add_guard(canvas::Picture& picture, const style::Theme& theme, Spot spot) {
  const double r = spot.radius * 0.34;
  const canvas::Vec at = spot.centre;
  spot.radius *= 1.25;
  picture.add(canvas::Polygon{corners_round(spot, 4), theme.guard, theme.casing, rim_of(spot)});
  picture.add(canvas::Lines{{{{at.x - r, at.y}, {at.x + r, at.y}}}, theme.casing, r * 0.8});
}

void add_meeting(canvas::Picture& picture, const style::Theme& theme, Spot spot) {
  const double rim = rim_of(spot);
  spot.radius *= 1.35;
  picture.add(canvas::Polygon{corners_round(spot, 10, 0.52), theme.marker, theme.casing, rim});
}

void add_coin(canvas::Picture& picture, const style::Theme& theme, Spot spot, bool collected) {
  const double rim = spot.radius < 2.5 ? 0 : rim_of(spot);
  const Color fill = theme.coin;
  if (collected) {
    // It is wider than the coin was, to show on both sides of the path.
    const double width = std::max(1.0, spot.radius / 5);
    picture.add(
        canvas::Circle{spot.centre, spot.radius * 1.15, {}, theme.casing, width + rim * 1.5});
    picture.add(canvas::Circle{
        spot.centre, spot.radius * 1.15, {}, style::mix(fill, theme.casing, 0.25), width});
    return;
  }
  picture.add(canvas::Circle{spot.centre, spot.radius, fill, theme.casing, rim});
  if (spot.radius >= 5) {
    const canvas::Vec at = spot.centre;
    const double r = spot.radius * 0.36;
    picture.add(canvas::Lines{{{{at.x, at.y - r}, {at.x, at.y + r}}},
                              style::mix(fill, theme.casing, 0.45),
                              spot.radius * 0.26});
  }
}

canvas::Polygon arrow_head(const style::Theme& theme, Spot spot, canvas::Vec towards) {
  const auto corner = [&](double along, double across) {
    return canvas::Vec{spot.centre.x + spot.radius * (along * towards.x - across * towards.y),
                       spot.centre.y + spot.radius * (along * towards.y + across * towards.x)};
  };
  const bool dark = style::is_dark(theme.floor);
  // Without the notch, one that points along a diagonal could be read three ways.
  return {{corner(1.1, 0), corner(-1, 1), corner(-0.55, 0), corner(-1, -1)},
          dark ? theme.marker : theme.casing,
          dark ? theme.casing : theme.marker,
          std::max(1.0, spot.radius / 8)};
}

}  // namespace pathreel::paint
