#include "worlds/puzzle/search/puzzle_space.hpp"

#include <bit>

#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::search {

PuzzleSpace::PuzzleSpace(const worlds::Puzzle& puzzle, const Settings& settings)
    : puzzle_(&puzzle),
      settings_(&settings),
      moves_(puzzle, direction_order(settings.order)),
      table_(puzzle.width * puzzle.height),
      goal_(table_.pack(to_tiles(puzzle.goal))),
      heuristics_{TileHeuristic(puzzle, puzzle.goal, settings.heuristic),
                  TileHeuristic(puzzle, puzzle.start, settings.heuristic)} {
  const TileArray tiles = to_tiles(puzzle.start);
  set_estimate(table_.number(table_.pack(tiles)), Side::forward, heuristics_[0].of(tiles));
}

std::array<Node, 1> PuzzleSpace::goals() {
  const Node node = table_.number(goal_);
  set_estimate(node, Side::backward, heuristics_[1].of(to_tiles(puzzle_->goal)));
  return {node};
}

void PuzzleSpace::set_estimate(Node node, Side side, int moves) {
  estimates_[index_of(side)].set(node, static_cast<std::int16_t>(moves));
}

FewEdges<4> PuzzleSpace::neighbours(Node node, Side side) {
  const int blank = table_.unpack(node, key_, tiles_);
  const int h = estimates_[index_of(side)][node];
  // A large table is slow to read, so ask for every child's slot before waiting for any.
  for (unsigned left = moves_.from(blank); left != 0; left &= left - 1) {
    const int from = moves_.after(blank, std::countr_zero(left));
    table_.slide(key_, tiles_[from], from, blank);
    table_.prefetch(key_);
    table_.slide(key_, tiles_[from], from, blank);
  }
  FewEdges<4> edges;
  for (unsigned left = moves_.from(blank); left != 0; left &= left - 1) {
    const int from = moves_.after(blank, std::countr_zero(left));
    table_.slide(key_, tiles_[from], from, blank);
    const Node child = table_.number(key_);
    table_.slide(key_, tiles_[from], from, blank);
    set_estimate(child, side, h + heuristics_[index_of(side)].slide(tiles_, from, blank));
    std::swap(tiles_[from], tiles_[blank]);
    edges.add(child, unit_cost);
  }
  return edges;
}

trace::Board PuzzleSpace::board(Node node) const {
  if (descent_) {
    return descent_->board();
  }
  BoardTable::Key key;
  TileArray tiles;
  table_.unpack(node, key, tiles);
  return {tiles.begin(), tiles.begin() + static_cast<std::ptrdiff_t>(puzzle_->start.size())};
}

Route PuzzleSpace::blank_squares(Route route) {
  if (descent_) {
    return route;
  }
  for (Node& node : route) {
    node = table_.unpack(node, key_, tiles_);
  }
  return route;
}

}  // namespace pathreel::search
