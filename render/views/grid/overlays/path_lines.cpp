#include "views/grid/overlays/path_lines.hpp"

#include <algorithm>
#include <cmath>

#include "paint/panels.hpp"

namespace pathreel::paint::grids {
namespace {

constexpr std::size_t most_bends = 3000;

Pen path_pen(const GridFrame& frame) {
  const style::Theme& theme = frame.context.theme;
  const double size = frame.layout.cell_size();
  const double least =
      std::max(2.0, std::round(frame.context.metrics.small / (size >= 6 ? 6.5 : 9)));
  double width = std::max(least, std::round(std::min(size * 0.26, 4 + size * 0.08)));
  // A line has its edges on whole pixels if its width and its cell's are both odd or both even.
  if (frame.layout.kind != CellLayout::Kind::resampled && size >= 5) {
    const int face = static_cast<int>(size) - frame.layout.gap();
    width += (static_cast<int>(width) + face) % 2;
  }
  return {path_color(theme, frame.run), width, theme.casing,
          width < 5 ? 1.0 : std::round(width / 4 + 0.4)};
}

double lane_width(const GridFrame& frame, std::size_t lanes) {
  const double least = std::max(2.0, frame.context.metrics.small / 6.0);
  return std::clamp(frame.layout.cell_size() * 0.8 / static_cast<double>(lanes), least,
                    std::max(least, path_pen(frame).width + 1));
}

void add_walk(const GridFrame& frame) {
  const trace::Replay& replay = *frame.cells.replay();
  const canvas::Vec agent = agent_place(frame);
  Pen pen = path_pen(frame);
  std::span<const trace::Node> walked = replay.walked();
  const trace::Node here = walked.back();
  if (agent != frame.centre(here)) {
    walked = walked.first(walked.size() - 1);
  }
  Stroke behind = Trail(frame.layout, frame.grid, walked).points();
  behind.push_back(agent);
  add_stroke(frame.picture, Trail(behind).points(), pen, frame.clip);

  if (replay.routes().empty() || frame.position.finished) {
    return;
  }
  // The old plan stays until the new one is known.
  const std::vector<std::vector<trace::Node>>& routes = replay.routes();
  const bool old = routes.back().empty() && routes.size() > 1 && is_planning(*frame.run, replay);
  const std::vector<trace::Node>& route = routes[routes.size() - (old ? 2 : 1)];
  // The line starts at the goal, so that its dashes stand still as the agent shortens it.
  Stroke ahead =
      Trail(frame.layout, frame.grid, {std::find(route.begin(), route.end(), here), route.end()})
          .traced_back(1);
  if (!ahead.empty()) {
    ahead.push_back(agent);
    pen.width = std::max(2.0, pen.width * 0.7);
    pen.rim = 1;
    pen.dash = 2 * pen.width + 2;
    add_stroke(frame.picture, Trail(ahead).points(), pen, frame.clip);
  }
}

bool has_legs(const GridFrame& frame) {
  return !frame.cells.replay()->routes().empty() && frame.grid.goals.size() > 1;
}

void add_legs(const GridFrame& frame) {
  std::vector<Stroke> legs;
  for (const std::vector<trace::Node>& route : frame.cells.replay()->routes()) {
    legs.push_back(Trail(frame.layout, frame.grid, route).points());
  }
  add_strokes(frame.picture, legs, std::vector<Pen>(legs.size(), path_pen(frame)), frame.clip);
}

}  // namespace

std::vector<trace::Node> passed_cells(const GridFrame& frame) {
  if (!frame.searching()) {
    return {};
  }
  const trace::Replay& replay = *frame.cells.replay();
  if (frame.summary.walks) {
    const bool arrived = agent_place(frame) == frame.centre(replay.walked().back());
    return {replay.walked().begin(), replay.walked().end() - (arrived ? 0 : 1)};
  }
  const std::span<const trace::Node> traced = traced_nodes(*frame.run, frame.position);
  std::vector<trace::Node> cells(traced.begin(), traced.end());
  if (has_legs(frame)) {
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

canvas::Vec agent_place(const GridFrame& frame) {
  const trace::Replay& replay = *frame.cells.replay();
  const std::vector<trace::Node>& walked = replay.walked();
  std::size_t latest = replay.position();
  while (latest > 0 && frame.run->events[latest - 1].kind == trace::EventKind::guard) {
    --latest;
  }
  if (frame.position.glide >= 1 || latest == 0 ||
      frame.run->events[latest - 1].kind != trace::EventKind::move) {
    return frame.centre(walked.back());
  }
  return between(frame.centre(walked[walked.size() - 2]), frame.centre(walked.back()),
                 frame.position.glide);
}

PathLines::PathLines(const SceneContext& context, std::size_t panel)
    : panels_(panels_in_view(context, panel)) {
  for (const std::size_t shown : panels_) {
    colors_.push_back(entry_color(context, shown));
  }
}

void PathLines::prepare(const GridFrame& frame) {
  if (window_ == frame.layout.window) {
    return;
  }
  window_ = frame.layout.window;
  trails_.clear();
  const double lane = lane_width(frame, std::max<std::size_t>(1, panels_.size()));
  for (const std::size_t panel : panels_) {
    const trace::Result& result = panel_run(frame.context, panel)->result;
    Trail trail(frame.layout, frame.grid, result.path);
    if (frame.run == nullptr) {
      const double place =
          static_cast<double>(trails_.size()) - static_cast<double>(panels_.size() - 1) / 2;
      trail = Trail(in_lane(trail.points(), place * lane));
    }
    trails_.push_back(std::move(trail));
  }
  pixels_.clear();
  if (too_fine(frame)) {
    const std::vector<trace::Node>& path = frame.run->result.path;
    std::vector<bool> seen(static_cast<std::size_t>(frame.layout.tiles.width) *
                           frame.layout.tiles.height);
    for (std::size_t i = path.size(); i-- > 0;) {
      const Rect span = frame.layout.tiles_of(frame.grid.point(path[i]));
      if (const int index = span.y * frame.layout.tiles.width + span.x;
          frame.shows(path[i]) && !seen[index]) {
        seen[index] = true;
        pixels_.push_back(index);
      }
    }
  }
}

bool PathLines::too_fine(const GridFrame& frame) const {
  return frame.run != nullptr && !frame.summary.walks && !frame.run->method.any_angle &&
         frame.layout.cell_size() < 3 && trails_.front().points().size() > most_bends;
}

void PathLines::lay_into(canvas::Tiles& tiles, const GridFrame& frame) {
  if (frame.run == nullptr || traced_nodes(*frame.run, frame.position).empty()) {
    return;
  }
  prepare(frame);
  const auto count = static_cast<std::size_t>(std::min(frame.position.traced, 1.0) *
                                              static_cast<double>(pixels_.size()));
  for (std::size_t i = 0; i < count; ++i) {
    tiles.tiles[pixels_[i]] = {path_color(frame.context.theme, frame.run)};
  }
}

void PathLines::paint(const GridFrame& frame) {
  if (!frame.searching()) {
    if (frame.context.scene.look.view == story::View::paths && !frame.position.carved) {
      prepare(frame);
      paint_lineup(frame);
    }
  } else if (frame.summary.walks) {
    add_walk(frame);
  } else if (has_legs(frame) && !(frame.position.traced >= 1 && frame.run->result.found())) {
    add_legs(frame);
  } else if (!traced_nodes(*frame.run, frame.position).empty()) {
    prepare(frame);
    if (!too_fine(frame)) {
      add_stroke(frame.picture, trails_.front().traced_back(frame.position.traced), path_pen(frame),
                 frame.clip);
    }
  }
}

void PathLines::paint_lineup(const GridFrame& frame) const {
  std::vector<Stroke> strokes;
  std::vector<Pen> pens;
  const style::Theme& theme = frame.context.theme;
  const Color casing = style::is_dark(theme.floor) ? theme.casing : theme.panel;
  for (std::size_t i = 0; i < panels_.size(); ++i) {
    const timeline::Position& position = frame.moment.panels.at(panels_[i]);
    const double lane = lane_width(frame, panels_.size());
    const double width = lane < 4 ? lane : lane - 1;
    strokes.push_back(trails_[i].traced_back(position.finished ? position.traced : 0));
    pens.push_back({colors_[i], width, casing, lane < 4 ? 1.0 : 1.5});
  }
  add_strokes(frame.picture, strokes, pens, frame.clip);
}

}  // namespace pathreel::paint::grids
