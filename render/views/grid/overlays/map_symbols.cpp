#include "views/grid/overlays/map_symbols.hpp"

#include <algorithm>
#include <cmath>

#include "paint/text_fit.hpp"
#include "views/grid/overlays/path_lines.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

using trace::EventKind;
using trace::Node;

bool among(std::span<const Node> sorted, Node node) {
  return std::binary_search(sorted.begin(), sorted.end(), node);
}

double piece_radius(const GridFrame& frame) {
  const double size = frame.layout.cell_size();
  const Rect map = frame.layout.bounds();
  const double least =
      std::clamp(std::max(map.width, map.height) / 40.0, 3.0, frame.context.metrics.small * 0.5);
  return std::max(least, std::min(size * 0.47, 7 + size * 0.24));
}

/// A symbol that is larger than its cell is kept from reaching far over the map's edge.
Spot piece_at(const GridFrame& frame, canvas::Vec centre) {
  const double radius = piece_radius(frame);
  const Rect map = frame.layout.bounds();
  const auto inside = [&](double at, int from, int length) {
    const double keep = std::min(radius - 2, length / 2.0);
    return std::clamp(at, from + keep, from + length - keep);
  };
  return {{inside(centre.x, map.x, map.width), inside(centre.y, map.y, map.height)}, radius};
}

Spot piece_on(const GridFrame& frame, Node node, const CellsWithText& taken) {
  const Rect face = frame.layout.face(frame.grid.point(node));
  if (among(taken.middle, node)) {
    const double radius = std::round(face.width * 0.145);
    return {{face.right() - radius - 2, face.y + radius + 2}, radius};
  }
  if (among(taken.top, node)) {
    const int tag =
        std::max(6 + face.height / 19 + frame.context.metrics.small, face.height * 32 / 100);
    const double radius = std::min(face.width * 0.24, (face.height - tag - 1) / 2.0);
    const double y = std::max(face.height / 2.0, tag + radius);
    return {{face.x + face.width / 2.0, face.y + y}, radius};
  }
  return piece_at(frame, frame.centre(node));
}

/// Where a dot tells a cell's cost, a coin must not cover it. It lies within the wide dot of mud or
/// water, and beside any other, whose size is what counts.
Spot clear_of_dot(const GridFrame& frame, Node node, Spot coin) {
  const worlds::Terrain& ground = frame.grid.terrain(node);
  const bool tinted = terrain_tint(frame.context.theme, ground).has_value();
  if (frame.palette.terrain() != CellColors::TerrainStyle::dotted ||
      (!tinted && ground.cost == trace::unit_cost)) {
    return coin;
  }
  const Rect face = frame.layout.face(frame.grid.point(node));
  const double radius = std::min(coin.radius, face.width * (tinted ? 0.24 : 0.2));
  return {tinted ? coin.centre : canvas::Vec{face.right() - radius, face.y + radius}, radius};
}

/// Of several goals, one that has been reached shows its place in the round, if it is large enough.
void add_goals(const GridFrame& frame, std::span<const Node> passed, const CellsWithText& taken) {
  const style::Theme& theme = frame.context.theme;
  const std::vector<Node>& goals = frame.grid.goals;
  std::vector<Node> visited;
  if (goals.size() > 1 && frame.searching() && !frame.summary.walks) {
    for (const std::vector<Node>& route : frame.cells.replay()->routes()) {
      if (!route.empty()) {
        visited.push_back(route.back());
      }
    }
  }
  for (const Node goal : goals) {
    if (!frame.shows(goal)) {
      continue;
    }
    const Spot spot = piece_on(frame, goal, taken);
    const auto visit = std::find(visited.begin(), visited.end(), goal);
    const std::string place = std::to_string(visit - visited.begin() + 1);
    const int size = static_cast<int>(spot.radius * (place.size() == 1 ? 1.25 : 0.95));
    if (visit == visited.end() || size < frame.context.metrics.small) {
      add_goal(frame.picture, theme, spot,
               visit != visited.end() ||
                   (goals.size() > 1 && frame.summary.walks && among(passed, goal)));
      continue;
    }
    frame.picture.add(
        canvas::Circle{spot.centre, spot.radius, theme.path, theme.casing, spot.radius / 7});
    frame.picture.add(on_middle(
        frame.context, place, {static_cast<int>(spot.centre.x), static_cast<int>(spot.centre.y)},
        {size, canvas::Weight::bold}, style::ink_on(theme, theme.path), canvas::Align::centre));
  }
}

void add_guards(const GridFrame& frame) {
  std::vector<Node> guards;
  std::vector<const trace::Event*> steps;
  if (frame.searching()) {
    guards = frame.cells.replay()->guards();
    for (std::size_t i = frame.cells.replay()->position();
         i > 0 && frame.run->events[i - 1].kind == EventKind::guard; --i) {
      steps.push_back(&frame.run->events[i - 1]);
    }
  } else {
    for (const worlds::Guard& guard : frame.grid.guards) {
      guards.push_back(guard.round.front());
    }
  }
  for (const Node node : guards) {
    canvas::Vec place = frame.centre(node);
    const auto step = std::find_if(steps.begin(), steps.end(), [&](const trace::Event* event) {
      return event->node == node && event->parent != trace::no_node;
    });
    if (step != steps.end()) {
      place = between(frame.centre((*step)->parent), place, frame.position.glide);
      steps.erase(step);
    }
    if (frame.shows(node)) {
      add_guard(frame.picture, frame.context.theme, piece_at(frame, place));
    }
  }
}

}  // namespace

std::vector<Node> coin_cells(const worlds::Grid& grid) {
  std::vector<Node> coins;
  if (std::none_of(grid.terrains.begin(), grid.terrains.end(),
                   [](const auto& kind) { return kind.coin; })) {
    return coins;
  }
  for (Node node = 0; node < grid.cells.size(); ++node) {
    if (grid.terrain(node).coin) {
      coins.push_back(node);
    }
  }
  return coins.size() <= most_coins ? coins : std::vector<Node>();
}

void add_rounds(const GridFrame& frame) {
  const double width = std::clamp(frame.layout.cell_size() / 10, 1.0, 3.0);
  for (const worlds::Guard& guard : frame.grid.guards) {
    add_stroke(frame.picture, Trail(frame.layout, frame.grid, guard.round).points(),
               {frame.context.theme.guard, width}, frame.clip);
  }
}

void add_coins(const GridFrame& frame, std::span<const Node> coins, std::span<const Node> passed,
               const CellsWithText& taken) {
  // Between thin walls a coin also lies in each doorway, half a room from the next.
  const double share = frame.layout.kind == CellLayout::Kind::thin ? 0.21 : 0.32;
  const double radius =
      std::clamp(frame.layout.cell_size() * share, 1.0, frame.context.metrics.small * 0.9);
  for (const Node node : coins) {
    if (frame.map_is_built() && frame.shows(node) && frame.cells[node].fill != Fill::wall) {
      Spot spot = piece_on(frame, node, taken);
      if (!among(taken.middle, node)) {
        spot = {among(taken.top, node) ? spot.centre : frame.centre(node),
                std::min(radius, spot.radius)};
      }
      const bool collected = among(passed, node);
      add_coin(frame.picture, frame.context.theme,
               collected ? spot : clear_of_dot(frame, node, spot), collected);
    }
  }
}

void add_symbols(const GridFrame& frame, std::span<const Node> passed, const CellsWithText& taken) {
  const style::Theme& theme = frame.context.theme;
  if (frame.current != trace::no_node && frame.layout.cell_size() < 5) {
    frame.picture.add(
        canvas::Circle{frame.centre(frame.current), piece_radius(frame) / 2, theme.current});
  }
  if (!frame.map_is_built()) {
    return;
  }

  const trace::Event* meeting = frame.searching() ? frame.cells.replay()->meeting() : nullptr;
  if (meeting != nullptr && frame.shows(meeting->node)) {
    add_meeting(frame.picture, theme, piece_on(frame, meeting->node, taken));
  }
  if (frame.shows(frame.grid.start)) {
    add_start(frame.picture, theme, piece_on(frame, frame.grid.start, taken));
  }
  add_goals(frame, passed, taken);
  add_guards(frame);
  if (frame.searching() && frame.summary.walks &&
      frame.shows(frame.cells.replay()->walked().back())) {
    add_agent(frame.picture, theme, piece_at(frame, agent_place(frame)));
  }
}

}  // namespace pathreel::paint::grids
