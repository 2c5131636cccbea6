#include "views/grid/pieces.hpp"

#include <algorithm>
#include <cmath>

#include "paint/text.hpp"
#include "views/grid/mosaic.hpp"
#include "views/grid/path_lines.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

using trace::EventKind;
using trace::Node;

bool among(std::span<const Node> sorted, Node node) {
  return std::binary_search(sorted.begin(), sorted.end(), node);
}

double piece_radius(const Sheet& sheet) {
  const double size = sheet.lattice.cell_size();
  const Rect map = sheet.lattice.bounds();
  const double least =
      std::clamp(std::max(map.width, map.height) / 40.0, 3.0, sheet.stage.metrics.small * 0.5);
  return std::max(least, std::min(size * 0.47, 7 + size * 0.24));
}

/// A piece that is larger than its cell is kept from reaching far over the map's edge.
Spot piece_at(const Sheet& sheet, canvas::Vec centre) {
  const double radius = piece_radius(sheet);
  const Rect map = sheet.lattice.bounds();
  const auto inside = [&](double at, int from, int length) {
    const double keep = std::min(radius - 2, length / 2.0);
    return std::clamp(at, from + keep, from + length - keep);
  };
  return {{inside(centre.x, map.x, map.width), inside(centre.y, map.y, map.height)}, radius};
}

Spot piece_on(const Sheet& sheet, Node node, const Taken& taken) {
  const Rect face = sheet.lattice.face(sheet.grid.point(node));
  if (among(taken.middle, node)) {
    const double radius = std::round(face.width * 0.145);
    return {{face.right() - radius - 2, face.y + radius + 2}, radius};
  }
  if (among(taken.top, node)) {
    const int tag =
        std::max(6 + face.height / 19 + sheet.stage.metrics.small, face.height * 32 / 100);
    const double radius = std::min(face.width * 0.24, (face.height - tag - 1) / 2.0);
    const double y = std::max(face.height / 2.0, tag + radius);
    return {{face.x + face.width / 2.0, face.y + y}, radius};
  }
  return piece_at(sheet, sheet.centre(node));
}

/// Where a dot tells a cell's cost, a coin must not cover it. It lies within the wide dot of mud or
/// water, and beside any other, whose size is what counts.
Spot clear_of_dot(const Sheet& sheet, Node node, Spot coin) {
  const worlds::Terrain& ground = sheet.grid.terrain(node);
  const bool tinted = terrain_tint(sheet.stage.theme, ground).has_value();
  if (sheet.palette.terrain() != Palette::Terrain::dotted ||
      (!tinted && ground.cost == trace::unit_cost)) {
    return coin;
  }
  const Rect face = sheet.lattice.face(sheet.grid.point(node));
  const double radius = std::min(coin.radius, face.width * (tinted ? 0.24 : 0.2));
  return {tinted ? coin.centre : canvas::Vec{face.right() - radius, face.y + radius}, radius};
}

/// Of several goals, one that has been reached shows its place in the round, if it is large enough.
void add_goals(const Sheet& sheet, std::span<const Node> passed, const Taken& taken) {
  const style::Theme& theme = sheet.stage.theme;
  const std::vector<Node>& goals = sheet.grid.goals;
  std::vector<Node> visited;
  if (goals.size() > 1 && sheet.searching() && !sheet.survey.walks) {
    for (const std::vector<Node>& route : sheet.cells.replay()->routes()) {
      if (!route.empty()) {
        visited.push_back(route.back());
      }
    }
  }
  for (const Node goal : goals) {
    if (!sheet.shows(goal)) {
      continue;
    }
    const Spot spot = piece_on(sheet, goal, taken);
    const auto visit = std::find(visited.begin(), visited.end(), goal);
    const std::string place = std::to_string(visit - visited.begin() + 1);
    const int size = static_cast<int>(spot.radius * (place.size() == 1 ? 1.25 : 0.95));
    if (visit == visited.end() || size < sheet.stage.metrics.small) {
      add_goal(sheet.picture, theme, spot,
               visit != visited.end() ||
                   (goals.size() > 1 && sheet.survey.walks && among(passed, goal)));
      continue;
    }
    sheet.picture.add(
        canvas::Circle{spot.centre, spot.radius, theme.path, theme.casing, spot.radius / 7});
    sheet.picture.add(on_middle(
        sheet.stage, place, {static_cast<int>(spot.centre.x), static_cast<int>(spot.centre.y)},
        {size, canvas::Weight::bold}, style::ink_on(theme, theme.path), canvas::Align::centre));
  }
}

void add_guards(const Sheet& sheet) {
  std::vector<Node> guards;
  std::vector<const trace::Event*> steps;
  if (sheet.searching()) {
    guards = sheet.cells.replay()->guards();
    for (std::size_t i = sheet.cells.replay()->position();
         i > 0 && sheet.run->events[i - 1].kind == EventKind::guard; --i) {
      steps.push_back(&sheet.run->events[i - 1]);
    }
  } else {
    for (const worlds::Guard& guard : sheet.grid.guards) {
      guards.push_back(guard.round.front());
    }
  }
  for (const Node node : guards) {
    canvas::Vec place = sheet.centre(node);
    const auto step = std::find_if(steps.begin(), steps.end(), [&](const trace::Event* event) {
      return event->node == node && event->parent != trace::no_node;
    });
    if (step != steps.end()) {
      place = between(sheet.centre((*step)->parent), place, sheet.position.glide);
      steps.erase(step);
    }
    if (sheet.shows(node)) {
      add_guard(sheet.picture, sheet.stage.theme, piece_at(sheet, place));
    }
  }
}

/// It reaches at most three pixels into the cell, and so keeps clear of the cell's text.
void add_ring(const Sheet& sheet, Point cell, int width) {
  const Color color = sheet.stage.theme.highlight;
  const int spread = std::max(0, width - 3);
  Rect ring = sheet.lattice.face(cell);
  const int grow = std::max(spread, (sheet.stage.metrics.small - ring.width) / 2);
  ring = ring.inset(-grow, -grow);
  const double radius = corner_radius(sheet.lattice) + std::min(grow, 4);
  const Color casing = style::is_dark(color) ? sheet.stage.theme.marker : sheet.stage.theme.casing;
  sheet.picture.add(canvas::Box{ring.inset(-1, -1), {}, radius + 1, casing, width + 2.0});
  sheet.picture.add(canvas::Box{ring, {}, radius, color, static_cast<double>(width)});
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

void add_rounds(const Sheet& sheet) {
  const double width = std::clamp(sheet.lattice.cell_size() / 10, 1.0, 3.0);
  for (const worlds::Guard& guard : sheet.grid.guards) {
    add_stroke(sheet.picture, Trail(sheet.lattice, sheet.grid, guard.round).points(),
               {sheet.stage.theme.guard, width}, sheet.clip);
  }
}

void add_coins(const Sheet& sheet, std::span<const Node> coins, std::span<const Node> passed,
               const Taken& taken) {
  // Between thin walls a coin also lies in each doorway, half a room from the next.
  const double share = sheet.lattice.kind == Lattice::Kind::thin ? 0.21 : 0.32;
  const double radius =
      std::clamp(sheet.lattice.cell_size() * share, 1.0, sheet.stage.metrics.small * 0.9);
  for (const Node node : coins) {
    if (sheet.furnished() && sheet.shows(node) && sheet.cells[node].fill != Fill::wall) {
      Spot spot = piece_on(sheet, node, taken);
      if (!among(taken.middle, node)) {
        spot = {among(taken.top, node) ? spot.centre : sheet.centre(node),
                std::min(radius, spot.radius)};
      }
      const bool collected = among(passed, node);
      add_coin(sheet.picture, sheet.stage.theme, collected ? spot : clear_of_dot(sheet, node, spot),
               collected);
    }
  }
}

void add_pieces(const Sheet& sheet, std::span<const Node> passed, const Taken& taken) {
  const style::Theme& theme = sheet.stage.theme;
  if (sheet.current != trace::no_node && sheet.lattice.cell_size() < 5) {
    sheet.picture.add(
        canvas::Circle{sheet.centre(sheet.current), piece_radius(sheet) / 2, theme.current});
  }
  if (!sheet.furnished()) {
    return;
  }

  const trace::Event* meeting = sheet.searching() ? sheet.cells.replay()->meeting() : nullptr;
  if (meeting != nullptr && sheet.shows(meeting->node)) {
    add_meeting(sheet.picture, theme, piece_on(sheet, meeting->node, taken));
  }
  if (sheet.shows(sheet.grid.start)) {
    add_start(sheet.picture, theme, piece_on(sheet, sheet.grid.start, taken));
  }
  add_goals(sheet, passed, taken);
  add_guards(sheet);
  if (sheet.searching() && sheet.survey.walks &&
      sheet.shows(sheet.cells.replay()->walked().back())) {
    add_agent(sheet.picture, theme, piece_at(sheet, agent_place(sheet)));
  }
}

void add_highlights(const Sheet& sheet) {
  for (Point cell : sheet.moment.highlights) {
    cell.x += cell.x < 0 ? sheet.grid.width : 0;
    cell.y += cell.y < 0 ? sheet.grid.height : 0;
    if (sheet.lattice.shows(cell)) {
      add_ring(sheet, cell, std::max(3, static_cast<int>(3.5 + sheet.lattice.cell_size() / 13)));
    }
  }
}

void add_newest(const Sheet& sheet) {
  const timeline::Moment& moment = sheet.moment;
  // The same cells as the frontier's table marks, and as seldom.
  if (sheet.position.finished || sheet.position.step == 0 || moment.pace > 1 || moment.question ||
      moment.quiz_ahead || !moment.highlights.empty()) {
    return;
  }
  for (std::size_t i = sheet.cells.replay()->position(); i > 0; --i) {
    const trace::Event& event = sheet.run->events[i - 1];
    if (event.kind == EventKind::expand || event.kind >= EventKind::iteration) {
      return;
    }
    if (event.kind < EventKind::expand && sheet.shows(event.node)) {
      add_ring(sheet, sheet.grid.point(event.node), outline_width(sheet.lattice.cell_size()));
    }
  }
}

}  // namespace pathreel::paint::grids
