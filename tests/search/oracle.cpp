#include "oracle.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::test {

using trace::Node;
using worlds::Diagonal;

Oracle::Oracle(const worlds::Grid& grid, double greed) : grid_(&grid), greed_(greed) {
  for (Node cell = 0; cell < grid.cells.size(); ++cell) {
    walls_.push_back(grid.is_wall(cell) ? 1 : 0);
  }
}

bool Oracle::open(Point cell) const {
  return grid_->contains(cell) && walls_[grid_->node(cell)] == 0;
}

std::optional<double> Oracle::move(Point from, Point to) const {
  if (std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)) != 1 || !open(to)) {
    return std::nullopt;
  }
  const worlds::Terrain& terrain = grid_->terrain(grid_->node(to));
  const double cost = (terrain.cost == 0 ? 1 : trace::to_number(terrain.cost)) *
                      (terrain.coin ? 1 - 0.95 * greed_ / 100 : 1);
  if (from.x == to.x || from.y == to.y) {
    return cost;
  }
  const bool one = open({from.x, to.y});
  const bool other = open({to.x, from.y});
  const Diagonal rule = grid_->diagonal;
  if (rule == Diagonal::always || (rule == Diagonal::cut && (one || other)) ||
      (rule == Diagonal::no_cut && one && other)) {
    return grid_->diagonal_cost == trace::unit_cost ? cost : cost * std::sqrt(2.0);
  }
  return std::nullopt;
}

std::optional<double> Oracle::price(const std::vector<Node>& path) const {
  double total = 0;
  for (std::size_t index = 1; index < path.size(); ++index) {
    const auto cost = move(grid_->point(path[index - 1]), grid_->point(path[index]));
    if (!cost) {
      return std::nullopt;
    }
    total += *cost;
  }
  return total;
}

std::optional<double> Oracle::cheapest(Node from, Node to, bool count_moves) const {
  std::vector<double> best(walls_.size(), HUGE_VAL);
  best[from] = 0;
  for (std::deque<Node> lowered{from}; !lowered.empty(); lowered.pop_front()) {
    const Point cell = grid_->point(lowered.front());
    for (int around = 0; around < 9; ++around) {
      const Point next{cell.x + around % 3 - 1, cell.y + around / 3 - 1};
      if (const auto cost = move(cell, next)) {
        const double total = best[lowered.front()] + (count_moves ? 1 : *cost);
        if (total < best[grid_->node(next)] - 1e-12) {
          best[grid_->node(next)] = total;
          lowered.push_back(grid_->node(next));
        }
      }
    }
  }
  return best[to] == HUGE_VAL ? std::nullopt : std::optional(best[to]);
}

bool Oracle::touches_wall(Point from, Point to) const {
  const int across = to.x - from.x;
  const int down = to.y - from.y;
  for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
    for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
      // The centre's distance from the line, against that of the square's furthest corner.
      const int offset = std::abs(across * (y - from.y) - down * (x - from.x));
      if (!open({x, y}) && 2 * offset <= std::abs(across) + std::abs(down)) {
        return true;
      }
    }
  }
  return false;
}

Node random_open_cell(const worlds::Grid& grid, std::mt19937& random) {
  Node cell = random() % grid.cells.size();
  while (grid.is_wall(cell)) {
    cell = random() % grid.cells.size();
  }
  return cell;
}

worlds::Grid random_grid(std::mt19937& random, bool level) {
  constexpr trace::Cost unit = trace::unit_cost;
  worlds::Grid grid;
  grid.width = 1 + static_cast<int>(random() % (level ? 16 : 10));
  grid.height = 1 + static_cast<int>(random() % (level ? 16 : 10));
  grid.terrains = {{0}, {unit}, {2 * unit}, {5 * unit}, {3 * unit, true}, {unit / 100 * 37}};
  const unsigned kinds = level ? 1 : 1 + random() % 5;
  const unsigned walls = random() % 45;
  for (int cell = 0; cell < grid.width * grid.height; ++cell) {
    grid.cells.push_back(random() % 100 < walls ? 0 : 1 + random() % kinds);
  }
  grid.cells[random() % grid.cells.size()] = 1;
  grid.start = random_open_cell(grid, random);
  grid.goals = {random_open_cell(grid, random)};
  grid.diagonal = static_cast<Diagonal>(level ? 1 + random() % 3 : random() % 4);
  grid.diagonal_cost = !level && random() % 4 == 0 ? unit : trace::root_two;
  return grid;
}

namespace {

bool slide_if_beside(trace::Board& board, int width, Node tile) {
  const auto blank = std::find(board.begin(), board.end(), 0) - board.begin();
  const auto square = std::find(board.begin(), board.end(), tile) - board.begin();
  if (std::abs(blank % width - square % width) + std::abs(blank / width - square / width) != 1) {
    return false;
  }
  std::swap(board.at(blank), board.at(square));
  return true;
}

}  // namespace

trace::Board after_moves(const worlds::Puzzle& puzzle, const std::vector<Node>& tiles) {
  trace::Board board = puzzle.start;
  for (const Node tile : tiles) {
    if (!slide_if_beside(board, puzzle.width, tile)) {
      return {};
    }
  }
  return board;
}

worlds::Puzzle random_puzzle(std::mt19937& random, int width, int height, int moves) {
  trace::Board goal(static_cast<std::size_t>(width) * height);
  std::iota(goal.begin(), goal.end(), 0);
  for (std::size_t square = 1; square < goal.size(); ++square) {
    std::swap(goal[square], goal[random() % (square + 1)]);
  }
  trace::Board start = goal;
  for (Node last = 0; moves > 0;) {
    const Node tile = random() % goal.size();
    if (tile != last && slide_if_beside(start, width, tile)) {
      last = tile;
      --moves;
    }
  }
  return {width, height, start, goal};
}

}  // namespace pathreel::test
