#include "views/grid/path_lines.hpp"

#include <algorithm>
#include <cmath>

#include "paint/entries.hpp"

namespace pathreel::paint::grids {
namespace {

constexpr std::size_t most_bends = 3000;

Pen path_pen(const Sheet& sheet) {
  const style::Theme& theme = sheet.stage.theme;
  const double size = sheet.lattice.cell_size();
  const double least = std::max(2.0, std::round(sheet.stage.metrics.small / (size >= 6 ? 6.5 : 9)));
  double width = std::max(least, std::round(std::min(size * 0.26, 4 + size * 0.08)));
  // A line as odd or even as its cell has its edges on whole pixels.
  if (sheet.lattice.kind != Lattice::Kind::resampled && size >= 5) {
    const int face = static_cast<int>(size) - sheet.lattice.gap();
    width += (static_cast<int>(width) + face) % 2;
  }
  return {theme.path, width, theme.casing, width < 5 ? 1.0 : std::round(width / 4 + 0.4)};
}

double lane_width(const Sheet& sheet, std::size_t lanes) {
  const double least = std::max(2.0, sheet.stage.metrics.small / 6.0);
  return std::clamp(sheet.lattice.cell_size() * 0.8 / static_cast<double>(lanes), least,
                    std::max(least, path_pen(sheet).width + 1));
}

void add_walk(const Sheet& sheet) {
  const trace::Replay& replay = *sheet.cells.replay();
  const canvas::Vec agent = agent_place(sheet);
  Pen pen = path_pen(sheet);
  std::span<const trace::Node> walked = replay.walked();
  const trace::Node here = walked.back();
  if (agent != sheet.centre(here)) {
    walked = walked.first(walked.size() - 1);
  }
  Stroke behind = Trail(sheet.lattice, sheet.grid, walked).points();
  behind.push_back(agent);
  add_stroke(sheet.picture, Trail(behind).points(), pen, sheet.clip);

  if (replay.routes().empty() || sheet.position.finished) {
    return;
  }
  // The old plan stays until the new one is known.
  const std::vector<std::vector<trace::Node>>& routes = replay.routes();
  const bool old = routes.back().empty() && routes.size() > 1 && is_planning(*sheet.run, replay);
  const std::vector<trace::Node>& route = routes[routes.size() - (old ? 2 : 1)];
  // From the goal back, so that the dashes stand still while the agent eats them up.
  Stroke ahead =
      Trail(sheet.lattice, sheet.grid, {std::find(route.begin(), route.end(), here), route.end()})
          .traced_back(1);
  if (!ahead.empty()) {
    ahead.push_back(agent);
    pen.width = std::max(2.0, pen.width * 0.7);
    pen.rim = 1;
    pen.dash = 2 * pen.width + 2;
    add_stroke(sheet.picture, Trail(ahead).points(), pen, sheet.clip);
  }
}

bool has_legs(const Sheet& sheet) {
  return !sheet.cells.replay()->routes().empty() && sheet.grid.goals.size() > 1;
}

void add_legs(const Sheet& sheet) {
  std::vector<Stroke> legs;
  for (const std::vector<trace::Node>& route : sheet.cells.replay()->routes()) {
    legs.push_back(Trail(sheet.lattice, sheet.grid, route).points());
  }
  add_strokes(sheet.picture, legs, std::vector<Pen>(legs.size(), path_pen(sheet)), sheet.clip);
}

}  // namespace

std::vector<trace::Node> passed_cells(const Sheet& sheet) {
  if (!sheet.searching()) {
    return {};
  }
  const trace::Replay& replay = *sheet.cells.replay();
  if (sheet.survey.walks) {
    const bool arrived = agent_place(sheet) == sheet.centre(replay.walked().back());
    return {replay.walked().begin(), replay.walked().end() - (arrived ? 0 : 1)};
  }
  const std::span<const trace::Node> traced = traced_nodes(*sheet.run, sheet.position);
  std::vector<trace::Node> cells(traced.begin(), traced.end());
  if (has_legs(sheet)) {
    for (const std::vector<trace::Node>& route : replay.routes()) {
      cells.insert(cells.end(), route.begin(), route.end());
    }
  }
  return cells;
}

bool is_planning(const trace::Run& run, const trace::Replay& replay) {
  const std::size_t next = replay.position();
  return next < run.events.size() && run.events[next].kind <= trace::EventKind::route;
}

canvas::Vec agent_place(const Sheet& sheet) {
  const trace::Replay& replay = *sheet.cells.replay();
  const std::vector<trace::Node>& walked = replay.walked();
  std::size_t latest = replay.position();
  while (latest > 0 && sheet.run->events[latest - 1].kind == trace::EventKind::guard) {
    --latest;
  }
  if (sheet.position.glide >= 1 || latest == 0 ||
      sheet.run->events[latest - 1].kind != trace::EventKind::move) {
    return sheet.centre(walked.back());
  }
  return between(sheet.centre(walked[walked.size() - 2]), sheet.centre(walked.back()),
                 sheet.position.glide);
}

PathLines::PathLines(const Stage& stage, std::size_t panel)
    : panels_(panels_in_view(stage, panel)) {
  for (const std::size_t shown : panels_) {
    colors_.push_back(entry_color(stage, shown));
  }
}

void PathLines::prepare(const Sheet& sheet) {
  if (window_ == sheet.lattice.window) {
    return;
  }
  window_ = sheet.lattice.window;
  trails_.clear();
  const double lane = lane_width(sheet, std::max<std::size_t>(1, panels_.size()));
  for (const std::size_t panel : panels_) {
    const trace::Result& result = panel_run(sheet.stage, panel)->result;
    Trail trail(sheet.lattice, sheet.grid, result.path);
    if (sheet.run == nullptr) {
      const double place =
          static_cast<double>(trails_.size()) - static_cast<double>(panels_.size() - 1) / 2;
      trail = Trail(in_lane(trail.points(), place * lane));
    }
    trails_.push_back(std::move(trail));
  }
  pixels_.clear();
  if (too_fine(sheet)) {
    const std::vector<trace::Node>& path = sheet.run->result.path;
    std::vector<bool> seen(static_cast<std::size_t>(sheet.lattice.tiles.width) *
                           sheet.lattice.tiles.height);
    for (std::size_t i = path.size(); i-- > 0;) {
      const Rect span = sheet.lattice.tiles_of(sheet.grid.point(path[i]));
      if (const int index = span.y * sheet.lattice.tiles.width + span.x; !seen[index]) {
        seen[index] = true;
        pixels_.push_back(index);
      }
    }
  }
}

bool PathLines::too_fine(const Sheet& sheet) const {
  return sheet.run != nullptr && !sheet.survey.walks && !sheet.run->method.any_angle &&
         sheet.lattice.cell_size() < 3 && trails_.front().points().size() > most_bends;
}

void PathLines::lay_into(canvas::Tiles& tiles, const Sheet& sheet) {
  if (sheet.run == nullptr || traced_nodes(*sheet.run, sheet.position).empty()) {
    return;
  }
  prepare(sheet);
  const auto count = static_cast<std::size_t>(std::min(sheet.position.traced, 1.0) *
                                              static_cast<double>(pixels_.size()));
  for (std::size_t i = 0; i < count; ++i) {
    tiles.tiles[pixels_[i]] = {sheet.stage.theme.path};
  }
}

void PathLines::paint(const Sheet& sheet) {
  if (!sheet.searching()) {
    if (sheet.stage.scene.look.view == story::View::paths && !sheet.position.carved) {
      prepare(sheet);
      paint_lineup(sheet);
    }
  } else if (sheet.survey.walks) {
    add_walk(sheet);
  } else if (has_legs(sheet) && !(sheet.position.traced >= 1 && sheet.run->result.found())) {
    add_legs(sheet);
  } else if (!traced_nodes(*sheet.run, sheet.position).empty()) {
    prepare(sheet);
    if (!too_fine(sheet)) {
      add_stroke(sheet.picture, trails_.front().traced_back(sheet.position.traced), path_pen(sheet),
                 sheet.clip);
    }
  }
}

void PathLines::paint_lineup(const Sheet& sheet) const {
  std::vector<Stroke> strokes;
  std::vector<Pen> pens;
  const style::Theme& theme = sheet.stage.theme;
  const Color casing = style::is_dark(theme.floor) ? theme.casing : theme.panel;
  for (std::size_t i = 0; i < panels_.size(); ++i) {
    const timeline::Position& position = sheet.moment.panels.at(panels_[i]);
    const double lane = lane_width(sheet, panels_.size());
    const double width = lane < 4 ? lane : lane - 1;
    strokes.push_back(trails_[i].traced_back(position.finished ? position.traced : 0));
    pens.push_back({colors_[i], width, casing, lane < 4 ? 1.0 : 1.5});
  }
  add_strokes(sheet.picture, strokes, pens, sheet.clip);
}

}  // namespace pathreel::paint::grids
