#include "views/grid/overlays/search_lines.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "views/grid/overlays/strokes.hpp"

namespace pathreel::paint::grids {
namespace {

using trace::EventKind;

/// More lines than this would only hide the map.
constexpr std::size_t most_probes = 600;

bool has_parent(const trace::Event* event) {
  return event != nullptr && event->parent != trace::no_node && event->parent != event->node;
}

Stroke link_of(const GridFrame& frame, const trace::Event& event) {
  return {frame.centre(event.parent), frame.centre(event.node)};
}

double probe_width(const GridFrame& frame) {
  return std::clamp(frame.layout.cell_size() / 10, 1.0, 4.0);
}

/// Jumps for every known node, or rays for those in the frontier.
void add_far_links(const GridFrame& frame) {
  const style::Theme& theme = frame.context.theme;
  const Color color = style::mix(theme.frontier, theme.floor, 0.4);
  std::vector<Stroke> links;
  for (const trace::Node node : frame.cells.touched()) {
    if (frame.summary.scans || frame.cells[node].edge == CellEdge::frontier) {
      if (const trace::Event* arrival = frame.arrival(node); has_parent(arrival)) {
        links.push_back(link_of(frame, *arrival));
      }
    }
    if (links.size() > most_probes) {
      return;
    }
  }
  const double width =
      frame.summary.scans ? probe_width(frame) : std::max(1.0, probe_width(frame) / 2);
  if (!links.empty()) {
    frame.picture.add(canvas::Lines{std::move(links), color, width}, frame.clip);
  }
}

void add_latest_probes(const GridFrame& frame) {
  const style::Theme& theme = frame.context.theme;
  const double width = probe_width(frame);
  canvas::Lines clear{{}, theme.frontier, width};
  canvas::Lines blocked{{}, theme.current, width, 2.5 * width + 1};
  const trace::Event* end = frame.run->events.data() + frame.cells.replay()->position();
  for (const trace::Event* event = frame.cells.replay()->current(); event != end; ++event) {
    if (!has_parent(event) || clear.strokes.size() >= most_probes) {
      continue;
    }
    if (event->kind == EventKind::scan || event->kind == EventKind::sight) {
      clear.strokes.push_back(link_of(frame, *event));
    } else if (event->kind == EventKind::blocked) {
      blocked.strokes.push_back(link_of(frame, *event));
    }
  }
  for (canvas::Lines* lines : {&blocked, &clear}) {
    if (!lines->strokes.empty()) {
      frame.picture.add(std::move(*lines), frame.clip);
    }
  }
}

void add_line_tried(const GridFrame& frame) {
  std::vector<trace::Node> line;
  for (const trace::Event* arrival : frame.cells.replay()->frontier()) {
    line.push_back(arrival->node);
  }
  std::reverse(line.begin(), line.end());
  add_stroke(frame.picture, Trail(frame.layout, frame.grid, line).points(),
             {frame.context.theme.frontier, probe_width(frame) * 1.5}, frame.clip);
}

double bearing_to_parent(const GridFrame& frame, const trace::Event& event) {
  const Point from = frame.grid.point(event.node);
  const Point to = frame.grid.point(event.parent);
  return std::atan2(to.y - from.y, to.x - from.x);
}

struct ArrowPose {
  double bearing = 0;
  double grown = 1;
};

/// The latest event's arrow grows if it is new, and else swings round from the parent it had.
ArrowPose pose_of(const GridFrame& frame, const trace::Event& arrival) {
  const double bearing = bearing_to_parent(frame, arrival);
  const double settled = frame.position.settled;
  const trace::Event* first = frame.run->events.data();
  if (settled >= 1 || &arrival + 1 != first + frame.cells.replay()->position() ||
      arrival.kind > EventKind::reopen) {
    return {bearing};
  }
  for (const trace::Event* event = &arrival; arrival.kind != EventKind::push && event-- != first;) {
    if (event->node == arrival.node && event->side == arrival.side &&
        event->kind <= EventKind::reopen && has_parent(event)) {
      const double before = bearing_to_parent(frame, *event);
      return {before + settled * std::remainder(bearing - before, 2 * std::numbers::pi)};
    }
  }
  return {bearing, settled};
}

}  // namespace

void add_tree(const GridFrame& frame) {
  const style::Theme& theme = frame.context.theme;
  const double width = std::clamp(std::round(frame.layout.cell_size() / 5), 2.0, 8.0);
  const double shade = style::is_dark(theme.floor) ? 0 : 0.3;
  std::vector<canvas::Lines> branches;
  for (const Color color : frame.palette.ramp()) {
    branches.push_back({{}, style::mix(color, theme.casing, shade), width});
  }
  branches.push_back({{}, theme.muted, width});
  for (const trace::Node node : frame.cells.touched()) {
    const trace::Event* arrival = frame.arrival(node);
    if (has_parent(arrival) && (frame.shows(node) || frame.shows(arrival->parent))) {
      const CellState& cell = frame.cells[node];
      const bool settled = cell.edge == CellEdge::none && cell.fill >= Fill::earlier;
      branches[settled ? cell.level : no_level].strokes.push_back(link_of(frame, *arrival));
    }
  }
  for (canvas::Lines& lines : branches) {
    if (!lines.strokes.empty()) {
      frame.picture.add(std::move(lines), frame.clip);
    }
  }
}

void add_probes(const GridFrame& frame) {
  const bool live = !frame.position.finished && !frame.mode.hurried;
  if (frame.summary.scans || (frame.summary.sights && live)) {
    add_far_links(frame);
  }
  if (!live || frame.cells.replay()->current() == nullptr ||
      frame.position.step > frame.summary.steps) {
    return;
  }
  if (frame.summary.scans || frame.summary.sights) {
    add_latest_probes(frame);
  }
  if (frame.run->method.frontier == trace::FrontierKind::path) {
    add_line_tried(frame);
  }
}

void add_parent_arrows(const GridFrame& frame, bool on_edge) {
  const Rect window = frame.layout.window;
  const double size = frame.layout.cell_size();
  for (int y = window.y; y < window.bottom(); ++y) {
    for (int x = window.x; x < window.right(); ++x) {
      const trace::Node node = frame.grid.node({x, y});
      const trace::Event* arrival = frame.arrival(node);
      if (!has_parent(arrival) || frame.cells[node].fill == Fill::wall) {
        continue;
      }
      const ArrowPose pose = pose_of(frame, *arrival);
      const canvas::Vec from = frame.centre(node);
      const canvas::Vec way{std::cos(pose.bearing), std::sin(pose.bearing)};
      const double to_edge = size / 2 / std::max(std::abs(way.x), std::abs(way.y));
      const double reach = on_edge ? to_edge : to_edge * 0.55;
      const Spot spot{{from.x + way.x * reach, from.y + way.y * reach},
                      pose.grown * (on_edge ? std::min(size / 8.5, 5 + size / 17) : size / 6.5)};
      canvas::Polygon arrow = arrow_head(frame.context.theme, spot, way);
      if (!on_edge) {
        arrow = {std::move(arrow.corners),
                 style::ink_on(frame.context.theme, frame.tile(node).fill)};
      }
      frame.picture.add(std::move(arrow), frame.clip);
    }
  }
}

}  // namespace pathreel::paint::grids
