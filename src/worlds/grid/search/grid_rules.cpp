#include "worlds/grid/search/grid_rules.hpp"

#include "language/phrase.hpp"
#include "worlds/grid/line.hpp"

namespace pathreel::search {

void GridRules::play_turns(Node agent) {
  if (!changing_) {
    changing_.emplace(*grid_);
  }
  int turns = 1;
  while (next_event_ < run_->events.size()) {
    const EventKind kind = run_->events[next_event_++].kind;
    if (kind == EventKind::move) {
      break;
    }
    turns += kind == EventKind::wait ? 1 : 0;
  }
  RunCounters unheard(no_limit);
  for (std::vector<Node> flipped; turns > 0; --turns, flipped.clear()) {
    changing_->advance(turns_++, agent, unheard, flipped);
  }
}

std::string GridRules::why_no_line(const WallMap& walls, Node from, Node to, Node end) const {
  // A line is priced by its length alone, which is true only on even ground.
  const Cost price = entry_cost(grid_->terrain(end));
  const bool clear =
      worlds::follow_line(grid_->point(from), grid_->point(to), [&](Point previous, Point cell) {
        return walls.open({previous.x, cell.y}) && walls.open({cell.x, previous.y}) &&
               walls.open(cell) && entry_cost(grid_->terrain(grid_->node(cell))) == price;
      });
  return clear ? "" : phrase("mistake.move.line", {{"from", text(from)}, {"to", text(to)}});
}

std::string GridRules::why_not_taken(const Route& route, std::size_t move, bool any_angle) {
  const Node from = route[move - 1];
  const Node to = route[move];
  if (grid_->changing()) {
    play_turns(from);
  }
  const WallMap& walls = changing_ ? changing_->walls() : walls_;
  if (any_angle) {
    return why_no_line(walls, from, to, route.back());
  }
  if (!changing_) {
    return MoveRules::why_not_taken(route, move, any_angle);
  }
  const unsigned allowed = walls.moves(grid_->point(from));
  for (std::size_t way = 0; way < directions.size(); ++way) {
    const Point step = directions[way].step;
    const Point next{grid_->point(from).x + step.x, grid_->point(from).y + step.y};
    if ((allowed >> way & 1U) != 0 && next == grid_->point(to)) {
      return "";
    }
  }
  // A path may list a cell twice to wait there.
  return from == to ? "" : phrase("mistake.move.shut", {{"from", text(from)}, {"to", text(to)}});
}

}  // namespace pathreel::search
