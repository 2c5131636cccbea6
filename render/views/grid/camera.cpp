#include "views/grid/camera.hpp"

#include <algorithm>
#include <cmath>

#include "paint/scene_context.hpp"

namespace pathreel::paint::grids {
namespace {

/// The first of `shown` columns or rows among `all`, once the action is `at`. A negative `first`
/// asks for a first view.
int follow_along(int first, int at, int target, int shown, int all) {
  // The cell's neighbours must be in sight too. A near miss moves the view only as far as needed.
  const int margin = shown >= 3 ? 1 : 0;
  const int lead = std::min(margin + 1, (shown - 1) / 2);
  if (first >= 0 && at >= first + margin && at < first + shown - margin) {
    return first;
  }
  int least = at + lead + 1 - shown;
  int most = at - lead;
  if (target + 1 - shown <= most && target >= least) {
    least = std::max(least, target + 1 - shown);
    most = std::min(most, target);
  }
  return std::clamp(std::clamp(first < 0 ? at - shown / 2 : first, least, most), 0, all - shown);
}

/// Where the corner of the grid's first cell lies, in sight or not.
canvas::Vec grid_corner(const CellLayout& layout) {
  return {layout.origin.x - layout.window.x * layout.cell_size(),
          layout.origin.y - layout.window.y * layout.cell_size()};
}

}  // namespace

Camera::Camera(const worlds::Grid& grid, const trace::Run& run, Size window)
    : cells_{grid.width, grid.height}, window_(window) {
  if (grid.goals.size() == 1) {
    target_ = grid.point(run.method.from_goal ? grid.start : grid.goals.front());
  }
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
  const Point target = target_.value_or(cell);
  return {follow_along(corner.x, cell.x, target.x, window_.width, cells_.width),
          follow_along(corner.y, cell.y, target.y, window_.height, cells_.height)};
}

Point Camera::counted_from_corner(Point highlight) const {
  return {highlight.x + (highlight.x < 0 ? cells_.width : 0),
          highlight.y + (highlight.y < 0 ? cells_.height : 0)};
}

Rect Camera::window(std::size_t events, const std::vector<Point>& highlights) const {
  const auto later = std::partition_point(moves_.begin(), moves_.end(),
                                          [&](const auto& move) { return move.first <= events; });
  Point corner = (later - 1)->second;
  for (std::size_t i = highlights.size(); i-- > 0;) {
    const Point at = counted_from_corner(highlights[i]);
    if (!Rect{corner.x, corner.y, window_.width, window_.height}.contains({at.x, at.y, 1, 1})) {
      corner = following(corner, at);
    }
  }
  return {corner.x, corner.y, window_.width, window_.height};
}

std::optional<Rect> Camera::centred_on(const std::vector<Point>& highlights) const {
  Rect all;
  for (const Point highlight : highlights) {
    const Point at = counted_from_corner(highlight);
    all = hull(all, {at.x, at.y, 1, 1});
  }
  const auto [width, height] = window_;
  if (all.width > width || all.height > height) {
    return std::nullopt;
  }
  return Rect{std::clamp(all.x - (width - all.width) / 2, 0, cells_.width - width),
              std::clamp(all.y - (height - all.height) / 2, 0, cells_.height - height), width,
              height};
}

CellLayout layout_between(const CellLayout& from, const CellLayout& to, double share, Size cells) {
  const double before = from.cell_size();
  const double after = to.cell_size();
  // A zoom looks even if the size changes by equal factors. The place then follows the size.
  const int pitch =
      std::max(1, static_cast<int>(std::lround(before * std::pow(after / before, share))));
  if (before != after) {
    share = std::clamp((pitch - before) / (after - before), 0.0, 1.0);
  }
  const auto part = [share](double a, double b) {
    return static_cast<int>(std::lround(std::lerp(a, b, share)));
  };
  const Point corner{part(grid_corner(from).x, grid_corner(to).x),
                     part(grid_corner(from).y, grid_corner(to).y)};
  const Rect view = intersection(rect_between(from.bounds(), to.bounds(), share),
                                 {corner.x, corner.y, cells.width * pitch, cells.height * pitch});
  const Point first{(view.x - corner.x) / pitch, (view.y - corner.y) / pitch};
  const Size shown{(view.right() - 1 - corner.x) / pitch + 1 - first.x,
                   (view.bottom() - 1 - corner.y) / pitch + 1 - first.y};
  return {.window = {first.x, first.y, shown.width, shown.height},
          .tiles = shown,
          .pitch = pitch,
          .origin = {corner.x + first.x * pitch, corner.y + first.y * pitch},
          .viewport = view};
}

}  // namespace pathreel::paint::grids
