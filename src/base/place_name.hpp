#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/geometry.hpp"

namespace pathreel {

/// A place in a world as people name it: by its column and row, or by its name. Unlike a node's
/// number, it means the same in all the worlds that a scene shows side by side.
using PlaceName = std::variant<Point, std::string>;

/// Those of the places that are given by column and row.
inline std::vector<Point> points_among(std::span<const PlaceName> places) {
  std::vector<Point> points;
  for (const PlaceName& place : places) {
    if (const Point* point = std::get_if<Point>(&place)) {
      points.push_back(*point);
    }
  }
  return points;
}

}  // namespace pathreel
