#include "views/grid/search_lines.hpp"

#include <algorithm>
#include <cmath>

#include "views/grid/strokes.hpp"

namespace pathreel::paint::grids {
namespace {

using trace::EventKind;

/// More lines than this would only hide the map.
constexpr std::size_t most_probes = 600;

bool has_parent(const trace::Event* event) {
  return event != nullptr && event->parent != trace::no_node && event->parent != event->node;
}

Stroke link_of(const Sheet& sheet, const trace::Event& event) {
  return {sheet.centre(event.parent), sheet.centre(event.node)};
}

double probe_width(const Sheet& sheet) {
  return std::clamp(sheet.lattice.cell_size() / 10, 1.0, 4.0);
}

/// Jumps for every known node, or rays for those in the frontier.
void add_far_links(const Sheet& sheet) {
  const style::Theme& theme = sheet.stage.theme;
  const Color color = style::mix(theme.frontier, theme.floor, 0.4);
  std::vector<Stroke> links;
  for (const trace::Node node : sheet.cells.touched()) {
    if (sheet.survey.scans || sheet.cells[node].edge == Edge::frontier) {
      if (const trace::Event* arrival = sheet.arrival(node); has_parent(arrival)) {
        links.push_back(link_of(sheet, *arrival));
      }
    }
    if (links.size() > most_probes) {
      return;
    }
  }
  const double width =
      sheet.survey.scans ? probe_width(sheet) : std::max(1.0, probe_width(sheet) / 2);
  if (!links.empty()) {
    sheet.picture.add(canvas::Lines{std::move(links), color, width}, sheet.clip);
  }
}

void add_latest_probes(const Sheet& sheet) {
  const style::Theme& theme = sheet.stage.theme;
  const double width = probe_width(sheet);
  canvas::Lines clear{{}, theme.frontier, width};
  canvas::Lines blocked{{}, theme.current, width, 2.5 * width + 1};
  const trace::Event* end = sheet.run->events.data() + sheet.cells.replay()->position();
  for (const trace::Event* event = sheet.cells.replay()->current(); event != end; ++event) {
    if (!has_parent(event) || clear.strokes.size() >= most_probes) {
      continue;
    }
    if (event->kind == EventKind::scan || event->kind == EventKind::sight) {
      clear.strokes.push_back(link_of(sheet, *event));
    } else if (event->kind == EventKind::blocked) {
      blocked.strokes.push_back(link_of(sheet, *event));
    }
  }
  for (canvas::Lines* lines : {&blocked, &clear}) {
    if (!lines->strokes.empty()) {
      sheet.picture.add(std::move(*lines), sheet.clip);
    }
  }
}

void add_line_tried(const Sheet& sheet) {
  std::vector<trace::Node> line;
  for (const trace::Event* arrival : sheet.cells.replay()->frontier()) {
    line.push_back(arrival->node);
  }
  std::reverse(line.begin(), line.end());
  add_stroke(sheet.picture, Trail(sheet.lattice, sheet.grid, line).points(),
             {sheet.stage.theme.frontier, probe_width(sheet) * 1.5}, sheet.clip);
}

}  // namespace

void add_tree(const Sheet& sheet) {
  const style::Theme& theme = sheet.stage.theme;
  const double width = std::clamp(std::round(sheet.lattice.cell_size() / 5), 2.0, 8.0);
  const double shade = style::is_dark(theme.floor) ? 0 : 0.3;
  std::vector<canvas::Lines> branches;
  for (const Color color : sheet.palette.ramp()) {
    branches.push_back({{}, style::mix(color, theme.casing, shade), width});
  }
  branches.push_back({{}, theme.muted, width});
  for (const trace::Node node : sheet.cells.touched()) {
    const trace::Event* arrival = sheet.arrival(node);
    if (has_parent(arrival) && (sheet.shows(node) || sheet.shows(arrival->parent))) {
      const CellState& cell = sheet.cells[node];
      const bool settled = cell.edge == Edge::none && cell.fill >= Fill::earlier;
      branches[settled ? cell.level : no_level].strokes.push_back(link_of(sheet, *arrival));
    }
  }
  for (canvas::Lines& lines : branches) {
    if (!lines.strokes.empty()) {
      sheet.picture.add(std::move(lines), sheet.clip);
    }
  }
}

void add_probes(const Sheet& sheet) {
  const bool live = !sheet.position.finished && !sheet.mood.hurried;
  if (sheet.survey.scans || (sheet.survey.sights && live)) {
    add_far_links(sheet);
  }
  if (!live || sheet.cells.replay()->current() == nullptr ||
      sheet.position.step > sheet.survey.steps) {
    return;
  }
  if (sheet.survey.scans || sheet.survey.sights) {
    add_latest_probes(sheet);
  }
  if (sheet.run->method.frontier == trace::FrontierKind::path) {
    add_line_tried(sheet);
  }
}

void add_parent_arrows(const Sheet& sheet, bool on_edge) {
  const Rect window = sheet.lattice.window;
  const double size = sheet.lattice.cell_size();
  for (int y = window.y; y < window.bottom(); ++y) {
    for (int x = window.x; x < window.right(); ++x) {
      const trace::Node node = sheet.grid.node({x, y});
      const trace::Event* arrival = sheet.arrival(node);
      if (!has_parent(arrival) || sheet.cells[node].fill == Fill::wall) {
        continue;
      }
      const canvas::Vec from = sheet.centre(node);
      const canvas::Vec to = sheet.centre(arrival->parent);
      const canvas::Vec way{to.x - from.x, to.y - from.y};
      const double length = std::hypot(way.x, way.y);
      const double to_edge = size / 2 / std::max(std::abs(way.x), std::abs(way.y));
      const Spot spot{between(from, to, on_edge ? to_edge : to_edge * 0.7),
                      on_edge ? std::max(2.2 + size / 19, size / 12) : size / 10};
      canvas::Polygon arrow = arrow_head(sheet.stage.theme, spot, {way.x / length, way.y / length});
      if (!on_edge) {
        const Color fill = sheet.tile(node).fill;
        arrow = {std::move(arrow.corners),
                 style::mix(fill, style::ink_on(sheet.stage.theme, fill), 0.7)};
      }
      sheet.picture.add(std::move(arrow), sheet.clip);
    }
  }
}

}  // namespace pathreel::paint::grids
