#include "views/grid/overlays/pointers.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "paint/lit_names.hpp"
#include "paint/text_fit.hpp"
#include "views/grid/cells/cell_tiles.hpp"

namespace pathreel::paint::grids {
namespace {

using trace::EventKind;
using trace::Node;

/// It lies mostly outside the cell, and so keeps clear of the cell's text.
void add_ring(const GridFrame& frame, Point cell, int width) {
  const Color color = frame.context.theme.highlight;
  const int spread = std::max(0, width - 3);
  Rect ring = frame.layout.face(cell);
  const int grow = std::max(spread, (frame.context.metrics.small - ring.width) / 2);
  ring = ring.inset(-grow, -grow);
  // The rulers begin just outside the map.
  ring = intersection(ring, frame.layout.bounds().inset(-2, -2));
  const double radius = corner_radius(frame.layout) + std::min(grow, 4);
  const Color casing =
      style::is_dark(color) ? frame.context.theme.marker : frame.context.theme.casing;
  frame.picture.add(canvas::Box{ring.inset(-1, -1), {}, radius + 1, casing, width + 2.0});
  frame.picture.add(canvas::Box{ring, {}, radius, color, static_cast<double>(width)});
}

Rect square_round(canvas::Vec centre, int side) {
  return {static_cast<int>(centre.x - side / 2.0), static_cast<int>(centre.y - side / 2.0), side,
          side};
}

/// The nearest square beside a place that lies on the map and covers nothing that is `taken`.
Rect free_square_near(canvas::Vec place, int side, Rect map, std::span<const Rect> taken) {
  constexpr int ways = 8;
  for (int tried = 0; tried < 4 * ways; ++tried) {
    const double angle = 2 * std::numbers::pi * (tried - 1) / ways;
    const int ring = tried / ways;
    const double reach = side * (1.4 + ring);
    const Rect square =
        square_round({place.x + reach * std::cos(angle), place.y + reach * std::sin(angle)}, side);
    if (map.contains(square) && std::ranges::all_of(taken, [&](Rect other) {
          return intersection(square, other).empty();
        })) {
      return square;
    }
  }
  return {};
}

}  // namespace

void add_highlights(const GridFrame& frame) {
  const std::span<const Node> choices = frame.choices();
  for (std::size_t choice = 0; choice < choices.size(); ++choice) {
    if (const Node node = choices[choice]; node < frame.grid.cells.size() && frame.shows(node)) {
      frame.picture.choice_areas.push_back({choice, frame.layout.face(frame.grid.point(node))});
    }
  }
  for (Point cell : points_among(frame.moment.highlights)) {
    cell.x += cell.x < 0 ? frame.grid.width : 0;
    cell.y += cell.y < 0 ? frame.grid.height : 0;
    if (frame.layout.shows(cell)) {
      add_ring(frame, cell, std::max(3, static_cast<int>(3.5 + frame.layout.cell_size() / 13)));
    }
  }
}

void add_newest(const GridFrame& frame) {
  const timeline::Moment& moment = frame.moment;
  // These are the cells that the frontier's table marks, and only at a pace as slow as it needs.
  if (frame.position.finished || frame.position.step == 0 || moment.pace > 1 || moment.question ||
      moment.quiz_ahead || !moment.highlights.empty()) {
    return;
  }
  for (std::size_t i = frame.cells.replay()->position(); i > 0; --i) {
    const trace::Event& event = frame.run->events[i - 1];
    if (event.kind == EventKind::expand || event.kind >= EventKind::iteration) {
      return;
    }
    if (event.kind < EventKind::expand && frame.shows(event.node)) {
      add_ring(frame, frame.grid.point(event.node), outline_width(frame.layout.cell_size()));
    }
  }
}

void add_passed_over(const GridFrame& frame) {
  const double width = outline_width(frame.layout.cell_size()) + 1;
  for (const Node node : passed_over_nodes(frame.context, frame.moment, frame.panel)) {
    if (frame.shows(node)) {
      const Rect face = frame.layout.face(frame.grid.point(node));
      const canvas::Vec low{face.x + width / 2 - 1, face.y + width / 2 - 1};
      const canvas::Vec high{face.right() - width / 2 + 1, face.bottom() - width / 2 + 1};
      const std::vector<canvas::Vec> rim{low, {high.x, low.y}, high, {low.x, high.y}, low};
      frame.picture.add(canvas::Lines{{rim}, frame.context.theme.grid, width});
      frame.picture.add(
          canvas::Lines{{rim}, frame.context.theme.warning, width, (high.x - low.x) / 8});
    }
  }
}

void add_choice_letter(const GridFrame& frame, std::size_t choice, Rect badge) {
  const style::Theme& theme = frame.context.theme;
  frame.picture.add(canvas::Box{badge, theme.highlight, badge.height / 4.0});
  frame.picture.add(on_middle(frame.context, timeline::choice_letter(choice),
                              {badge.x + badge.width / 2, badge.y + badge.height / 2},
                              {frame.context.metrics.small, canvas::Weight::bold},
                              style::ink_on(theme, theme.highlight), canvas::Align::centre));
}

void add_choice_letters(const GridFrame& frame) {
  const std::span<const Node> choices = frame.choices();
  const int side = frame.context.metrics.small * 5 / 4;
  std::vector<Rect> taken;
  for (const Node node : choices) {
    taken.push_back(square_round(frame.centre(node), frame.context.metrics.small));
  }
  for (std::size_t choice = 0; choice < choices.size(); ++choice) {
    if (!frame.shows(choices[choice])) {
      continue;
    }
    const canvas::Vec cell = frame.centre(choices[choice]);
    if (frame.layout.cell_size() >= side) {
      add_choice_letter(frame, choice, square_round(cell, side));
    } else if (const Rect badge = free_square_near(cell, side, frame.layout.visible(), taken);
               !badge.empty()) {
      frame.picture.add(canvas::Lines{{{cell, {badge.x + side / 2.0, badge.y + side / 2.0}}},
                                      frame.context.theme.highlight,
                                      2});
      add_choice_letter(frame, choice, badge);
      taken.push_back(badge);
    }
  }
}

void add_goal_pointer(const GridFrame& frame) {
  const std::vector<Node>& goals = frame.grid.goals;
  const Rect map = frame.layout.visible();
  const double radius = frame.context.metrics.small * 0.5;
  const double inset = radius * 2.3;
  if (goals.empty() || std::min(map.width, map.height) < 2 * inset ||
      std::ranges::any_of(goals, [&](Node goal) { return frame.shows(goal); })) {
    return;
  }
  const canvas::Vec goal = frame.centre(std::ranges::min(goals, {}, [&](Node one) {
    const canvas::Vec at = frame.centre(one);
    return std::hypot(at.x - map.x - map.width / 2.0, at.y - map.y - map.height / 2.0);
  }));
  // It stands between two cells, clear of their numbers.
  const double half = frame.layout.cell_size() / 2;
  const canvas::Vec at{std::clamp(goal.x + half, map.x + inset, map.right() - inset),
                       std::clamp(goal.y + half, map.y + inset, map.bottom() - inset)};
  const double length = std::hypot(goal.x - at.x, goal.y - at.y);
  const canvas::Vec way{(goal.x - at.x) / length, (goal.y - at.y) / length};
  frame.picture.add(
      arrow_head(frame.context.theme,
                 {{at.x + way.x * radius * 1.5, at.y + way.y * radius * 1.5}, radius * 0.7}, way));
  add_goal(frame.picture, frame.context.theme, {at, radius}, false);
}

}  // namespace pathreel::paint::grids
