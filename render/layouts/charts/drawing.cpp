#include "layouts/charts/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace pathreel::paint::charts {
namespace {

canvas::Shape faded(canvas::Shape shape, double share) {
  const auto thin = [share](Color& color) {
    color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * share));
  };
  std::visit(
      [&](auto& kind) {
        if constexpr (requires { kind.fill; }) {
          thin(kind.fill);
          thin(kind.outline);
        } else if constexpr (requires { kind.color; }) {
          thin(kind.color);
        }
      },
      shape);
  return shape;
}

canvas::Shape shrunk(canvas::Shape shape, canvas::Vec origin, double share) {
  const auto pull = [&](canvas::Vec& point) {
    point = {std::lerp(origin.x, point.x, share), std::lerp(origin.y, point.y, share)};
  };
  if (auto* circle = std::get_if<canvas::Circle>(&shape)) {
    pull(circle->centre);
    circle->radius *= share;
  } else if (auto* polygon = std::get_if<canvas::Polygon>(&shape)) {
    std::for_each(polygon->corners.begin(), polygon->corners.end(), pull);
  }
  return shape;
}

}  // namespace

Window Window::turn(std::size_t index, std::size_t count) const {
  const double half = (to - from) / 2;
  const double start = from + half * static_cast<double>(index) / static_cast<double>(count);
  return {start, start + half};
}

void Drawing::add(canvas::Shape shape) { fade(std::move(shape), {}); }

void Drawing::fade(canvas::Shape shape, Window window) {
  parts_.push_back({std::move(shape), window});
}

void Drawing::wipe(canvas::Shape shape, Rect area, Window window) {
  parts_.push_back({std::move(shape), window, Way::wipe, area});
}

void Drawing::grow(canvas::Shape shape, canvas::Vec origin, Window window) {
  parts_.push_back({std::move(shape), window, Way::grow, {}, origin});
}

void Drawing::paint(canvas::Picture& picture, double entrance, bool fades) const {
  for (const Part& part : parts_) {
    if (entrance >= part.window.to) {
      picture.add(part.shape);
      continue;
    }
    if (entrance <= part.window.from) {
      continue;
    }
    const double share = (entrance - part.window.from) / (part.window.to - part.window.from);
    if (part.way == Way::wipe) {
      Rect uncovered = part.area;
      uncovered.width = static_cast<int>(uncovered.width * share);
      picture.add(part.shape, uncovered);
    } else if (part.way == Way::grow) {
      picture.add(shrunk(part.shape, part.origin, share * (2 - share)));
    } else if (fades) {
      picture.add(faded(part.shape, share));
    } else if (share >= 0.5) {
      picture.add(part.shape);
    }
  }
}

}  // namespace pathreel::paint::charts
