#include "views/grid/camera.hpp"

#include <algorithm>

#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

Camera::Camera(const worlds::Grid& grid, const trace::Run& run, Size window)
    : cells_{grid.width, grid.height}, window_(window) {
  const trace::Node first = run.method.from_goal ? grid.goals.front() : grid.start;
  moves_.emplace_back(0, following({-window.width, -window.height}, grid.point(first)));
  for (std::size_t i = 0; i < run.events.size(); ++i) {
    const trace::Event& event = run.events[i];
    if (event.kind == trace::EventKind::expand || event.kind == trace::EventKind::move) {
      const Point corner = following(moves_.back().second, grid.point(event.node));
      if (corner != moves_.back().second) {
        moves_.emplace_back(i + 1, corner);
      }
    }
  }
}

Point Camera::following(Point corner, Point cell) const {
  const auto follow = [](int first, int at, int shown, int all) {
    // The cell's neighbours must be in sight too. A near miss moves the view only as far as needed.
    const int margin = shown >= 3 ? 1 : 0;
    const int lead = std::min(margin + 1, (shown - 1) / 2);
    if (first < 0) {
      first = at - shown / 2;
    } else if (at < first + margin) {
      first = at - lead;
    } else if (at >= first + shown - margin) {
      first = at + lead + 1 - shown;
    }
    return std::clamp(first, 0, all - shown);
  };
  return {follow(corner.x, cell.x, window_.width, cells_.width),
          follow(corner.y, cell.y, window_.height, cells_.height)};
}

Rect Camera::window(std::size_t events, const std::vector<Point>& highlights) const {
  const auto later = std::partition_point(moves_.begin(), moves_.end(),
                                          [&](const auto& move) { return move.first <= events; });
  Point corner = (later - 1)->second;
  for (std::size_t i = highlights.size(); i-- > 0;) {
    const Point cell = highlights[i];
    const Point at{cell.x + (cell.x < 0 ? cells_.width : 0),
                   cell.y + (cell.y < 0 ? cells_.height : 0)};
    if (!Rect{corner.x, corner.y, window_.width, window_.height}.contains({at.x, at.y, 1, 1})) {
      corner = following(corner, at);
    }
  }
  return {corner.x, corner.y, window_.width, window_.height};
}

}  // namespace pathreel::paint::grids
