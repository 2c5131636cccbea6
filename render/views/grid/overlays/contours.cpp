#include "views/grid/overlays/contours.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "paint/text_fit.hpp"
#include "views/grid/overlays/strokes.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::grids {
namespace {

/// Up to six round values among those of the run's expansions.
std::vector<trace::Cost> round_priorities(const trace::Run& run, trace::SortKey key) {
  trace::Cost least = trace::infinite_cost;
  trace::Cost most = 0;
  for (const trace::Event& event : run.events) {
    const trace::Cost value = trace::key_value(event, key, run.method);
    if (event.kind == trace::EventKind::expand && value >= 0 && value != trace::infinite_cost) {
      least = std::min(least, value);
      most = std::max(most, value);
    }
  }
  if (least >= most) {
    return {most};
  }
  trace::Cost stride = trace::unit_cost;
  for (int i = 0; (most - least) / stride > 5; ++i) {
    stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
  }
  std::vector<trace::Cost> values;
  for (trace::Cost value = (least + stride - 1) / stride * stride; value <= most; value += stride) {
    if (value > 0) {
      values.push_back(value);
    }
  }
  return values.empty() ? std::vector{most} : values;
}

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

Contours::Contours(const story::Look& look, const trace::Run* run) {
  if (!look.contours || run == nullptr) {
    return;
  }
  key_ = words::leading_key(run->method);
  for (const double value : *look.contours) {
    values_.push_back(std::llround(value * static_cast<double>(trace::unit_cost)));
  }
  if (values_.empty()) {
    values_ = round_priorities(*run, key_);
  }
  std::ranges::sort(values_);
}

trace::Cost Contours::priority_of(const GridFrame& frame, Point cell) const {
  const trace::Node node = frame.grid.node(cell);
  const trace::Event* arrival =
      frame.cells[node].fill == Fill::expanded ? frame.arrival(node) : nullptr;
  const trace::Cost value = arrival == nullptr
                                ? trace::unknown_cost
                                : trace::key_value(*arrival, key_, frame.run->method);
  return value == trace::unknown_cost ? trace::infinite_cost : value;
}

void Contours::paint(const GridFrame& frame, bool labelled) const {
  if (values_.empty() || frame.mode.hurried) {
    return;
  }
  constexpr std::array<Point, 4> ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  std::vector<std::vector<Stroke>> lines(values_.size());
  trace::Cost reached = -1;
  for (const trace::Node node : frame.cells.touched()) {
    const Point cell = frame.grid.point(node);
    const trace::Cost inside = priority_of(frame, cell);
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
      const trace::Cost outside = priority_of(frame, next);
      for (std::size_t i = 0; i < values_.size() && values_[i] < outside; ++i) {
        if (values_[i] >= inside) {
          lines[i].push_back(side_of(frame.layout, cell, way));
        }
      }
    }
  }
  // Beyond the highest priority, a line would be the edge of the search and not a contour.
  const auto end = frame.position.finished ? std::ranges::upper_bound(values_, reached)
                                           : std::ranges::lower_bound(values_, reached);
  lines.resize(end - values_.begin());
  const style::Theme& theme = frame.context.theme;
  const double width = frame.layout.cell_size() < 24 ? 2 : 4;
  for (const std::vector<Stroke>& sides : lines) {
    if (!sides.empty()) {
      frame.picture.add(canvas::Lines{sides, theme.background, width + 2}, frame.clip);
      frame.picture.add(canvas::Lines{sides, theme.text, width}, frame.clip);
    }
  }
  std::vector<Rect> taken;
  for (std::size_t i = 0; labelled && i < lines.size(); ++i) {
    label_contour(frame, lines[i], words::local_cost(values_[i]), taken);
  }
}

}  // namespace pathreel::paint::grids
