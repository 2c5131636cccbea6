#include "views/grid/overlays/contours.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <utility>

#include "paint/text_fit.hpp"
#include "views/grid/overlays/strokes.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::grids {
namespace {

/// The side of a cell that faces one of its four neighbours.
Stroke side_of(const CellLayout& layout, Point cell, Point way) {
  const Rect span = layout.tiles_of(cell);
  const auto corner = [&](bool right, bool low) {
    return canvas::Vec{1.0 * layout.origin.x + (right ? span.right() : span.x) * layout.pitch,
                       1.0 * layout.origin.y + (low ? span.bottom() : span.y) * layout.pitch};
  };
  return {corner(way.x > 0, way.y > 0), corner(way.x >= 0, way.y >= 0)};
}

/// Writes the value on the line, as near the map's diagonal as earlier labels allow.
void label_contour(const GridFrame& frame, const std::vector<Stroke>& sides,
                   const std::string& text, std::vector<Rect>& taken) {
  const SceneContext& context = frame.context;
  const canvas::Font font{context.metrics.small, canvas::Weight::bold};
  const Size size{text_width(context, text, font) + font.size / 2, font.size * 5 / 4};
  const Rect map = frame.layout.visible();
  Rect best;
  const auto off_diagonal = [&](Rect box) {
    return std::abs((box.x - map.x) * map.height - (box.y - map.y) * map.width);
  };
  for (const Stroke& side : sides) {
    const Rect box{static_cast<int>(side[0].x) - size.width / 2,
                   static_cast<int>(side[0].y) - size.height / 2, size.width, size.height};
    if (map.contains(box) && (best.empty() || off_diagonal(box) < off_diagonal(best)) &&
        std::ranges::all_of(taken, [&](Rect other) { return intersection(box, other).empty(); })) {
      best = box;
    }
  }
  if (!best.empty()) {
    taken.push_back(best.inset(-2, -2));
    frame.picture.add(canvas::Box{best, context.theme.text, font.size / 4.0});
    frame.picture.add(on_middle(context, text, {best.x + best.width / 2, best.y + best.height / 2},
                                font, context.theme.background, canvas::Align::centre));
  }
}

}  // namespace

void add_contours(const GridFrame& frame, const ContourValues& contours, bool labelled) {
  const std::span<const trace::Cost> values = contours.all();
  if (values.empty() || frame.mode.hurried) {
    return;
  }
  const auto priority_of = [&](Point cell) {
    const trace::Node node = frame.grid.node(cell);
    return contours.priority(frame.cells[node].fill == Fill::expanded ? frame.arrival(node)
                                                                      : nullptr);
  };
  constexpr std::array<Point, 4> ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  std::vector<std::vector<Stroke>> lines(values.size());
  trace::Cost reached = -1;
  for (const trace::Node node : frame.cells.touched()) {
    const Point cell = frame.grid.point(node);
    const trace::Cost inside = priority_of(cell);
    if (inside == trace::infinite_cost) {
      continue;
    }
    reached = std::max(reached, inside);
    for (const Point way : ways) {
      const Point next{cell.x + way.x, cell.y + way.y};
      if (!frame.layout.shows(cell) || !frame.grid.contains(next) ||
          frame.cells[frame.grid.node(next)].fill == Fill::wall) {
        continue;
      }
      const trace::Cost outside = priority_of(next);
      for (std::size_t i = 0; i < values.size() && values[i] < outside; ++i) {
        if (values[i] >= inside) {
          lines[i].push_back(side_of(frame.layout, cell, way));
        }
      }
    }
  }
  lines.resize(contours.count_complete(reached, *frame.cells.replay(), frame.position.finished));
  const style::Theme& theme = frame.context.theme;
  const double width = frame.layout.cell_size() < 24 ? 2 : 4;
  for (const std::vector<Stroke>& sides : lines) {
    if (!sides.empty()) {
      frame.picture.add(canvas::Lines{sides, theme.background, width + 2}, frame.clip);
      frame.picture.add(canvas::Lines{sides, theme.text, width}, frame.clip);
    }
  }
  // Labels keep off the signs of the start and the goals.
  std::vector<trace::Node> ends = frame.grid.goals;
  ends.push_back(frame.grid.start);
  std::vector<Rect> taken;
  taken.reserve(ends.size());
  for (const trace::Node end : ends) {
    taken.push_back(frame.layout.face(frame.grid.point(end)).inset(-4, -4));
  }
  for (std::size_t i = 0; labelled && i < lines.size(); ++i) {
    label_contour(frame, lines[i], words::local_cost(contours.label(i)), taken);
  }
}

}  // namespace pathreel::paint::grids
