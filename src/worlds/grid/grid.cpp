#include "worlds/grid/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "trace/names.hpp"
#include "trace/trace.hpp"
#include "worlds/grid/line.hpp"

namespace pathreel::worlds {
namespace {

std::string terrain_phrase(const Terrain& terrain) {
  if (terrain.cost == 0) {
    return "is a wall";
  }
  return fmt::format("costs {}{}", trace::cost_text(terrain.cost, 3),
                     terrain.coin ? " with a coin" : "");
}

/// A wall costs 1: it was cleared on the way, or the path is wrong and must not come cheaper.
trace::Cost price_of_entering(const Grid& grid, trace::Node cell) {
  return grid.is_wall(cell) ? trace::unit_cost : grid.terrain(cell).cost;
}

double straight_length(Point from, Point to) {
  const double across = to.x - from.x;
  const double down = to.y - from.y;
  return std::sqrt(across * across + down * down);
}

/// What the path costs beyond `base` for each unit of its length. Moves between neighbours are
/// added exactly and rounded once, so that paths of equal cost give the same number.
double price_beyond(const Grid& grid, const std::vector<trace::Node>& path, trace::Cost base) {
  trace::Cost straight = 0;
  trace::Cost slanted = 0;
  double leaps = 0;
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Point from = grid.point(path[index - 1]);
    const Point to = grid.point(path[index]);
    const trace::Cost price = price_of_entering(grid, path[index]) - base;
    if (std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) != 1) {
      leaps += straight_length(from, to) * trace::to_number(price);
    } else if (from.x != to.x && from.y != to.y && grid.diagonal_cost != trace::unit_cost) {
      slanted += price;
    } else {
      straight += price;
    }
  }
  return trace::to_number(straight) + trace::to_number(slanted) * std::numbers::sqrt2 + leaps;
}

std::int64_t coins_among(const Grid& grid, std::vector<trace::Node> cells) {
  std::erase_if(cells, [&](trace::Node cell) { return !grid.terrain(cell).coin; });
  std::ranges::sort(cells);
  return std::unique(cells.begin(), cells.end()) - cells.begin();
}

/// Any-angle searches run only where all open cells cost the same.
void price_corners(const Grid& grid, trace::Result& result) {
  std::vector<trace::Node> crossed{result.path.front()};
  double length = 0;
  for (std::size_t index = 1; index < result.path.size(); ++index) {
    const Point from = grid.point(result.path[index - 1]);
    const Point to = grid.point(result.path[index]);
    length += straight_length(from, to);
    follow_line(from, to, [&](Point /*previous*/, Point cell) {
      crossed.push_back(grid.node(cell));
      return true;
    });
  }
  result.cost = length * trace::to_number(price_of_entering(grid, result.path.back()));
  result.moves = std::ssize(result.path) - 1;
  result.penalty = result.cost - length;
  result.coins = coins_among(grid, std::move(crossed));
}

}  // namespace

bool Grid::equals(const trace::World& other) const {
  const auto fields = [](const Grid& g) {
    return std::tie(g.width, g.height, g.terrains, g.cells, g.start, g.goals, g.goal_order,
                    g.diagonal, g.diagonal_cost, g.changes, g.guards, g.patience, g.generator,
                    g.maze, g.carved_from_walls, g.carving);
  };
  return as_grid(other) != nullptr && fields(*this) == fields(grid_of(other));
}

std::optional<std::string> Grid::difference(const trace::World& world) const {
  const Grid& other = grid_of(world);
  const auto extent = [](const Grid& grid) {
    return fmt::format("{} × {}", grid.width, grid.height);
  };
  if (extent(*this) != extent(other)) {
    return trace::contrast("the grid is", extent(*this), extent(other));
  }
  for (trace::Node cell = 0; cell < cells.size(); ++cell) {
    const Terrain& a = terrain(cell);
    const Terrain& b = other.terrain(cell);
    if (a.cost != b.cost || a.coin != b.coin) {
      return trace::contrast(cell_text(*this, cell), terrain_phrase(a), terrain_phrase(b));
    }
  }
  if (start != other.start) {
    return trace::contrast("the start is", cell_text(*this, start), cell_text(*this, other.start));
  }
  if (!goals.empty() && !other.goals.empty() && goals.front() != other.goals.front()) {
    return trace::contrast("the goal is", cell_text(*this, goals.front()),
                           cell_text(*this, other.goals.front()));
  }
  if (goals != other.goals || (goals.size() > 1 && goal_order != other.goal_order)) {
    return "the goals or their order differ";
  }
  if (diagonal != other.diagonal) {
    return trace::contrast("`diagonal` is", trace::name_in(diagonal_names, diagonal),
                           trace::name_in(diagonal_names, other.diagonal));
  }
  if (diagonal != Diagonal::never && diagonal_cost != other.diagonal_cost) {
    return trace::contrast("a diagonal costs", trace::cost_text(diagonal_cost, 3),
                           trace::cost_text(other.diagonal_cost, 3));
  }
  if (changes != other.changes || guards != other.guards ||
      (changing() && patience != other.patience)) {
    return "the walls change in different ways";
  }
  return std::nullopt;
}

trace::SharedWorld Grid::without_generator() const {
  Grid plain = *this;
  plain.generator.clear();
  return trace::share(std::move(plain));
}

trace::WorldTraits Grid::traits() const {
  return {.is_map = true,
          .has_costs = true,
          .has_terrain = true,
          .changes = changing(),
          .generator = generator,
          .carving_steps = carving.size(),
          .nearest_first = goal_order == GoalOrder::nearest && goals.size() > 1};
}

std::optional<std::vector<trace::NextNode>> Grid::next_nodes(const trace::Run& /*run*/,
                                                             trace::Node node) const {
  if (changing()) {
    return std::nullopt;
  }
  const Point at = point(node);
  const auto is_open = [&](int x, int y) {
    return contains({x, y}) && !is_wall(this->node({x, y}));
  };
  const int sides_needed = diagonal == Diagonal::no_cut ? 2 : (diagonal == Diagonal::cut ? 1 : 0);
  std::vector<trace::NextNode> next;
  for (int y = at.y - 1; y <= at.y + 1; ++y) {
    for (int x = at.x - 1; x <= at.x + 1; ++x) {
      if (!is_open(x, y) || (x == at.x && y == at.y)) {
        continue;
      }
      const trace::Node to = this->node({x, y});
      if (x == at.x || y == at.y) {
        next.push_back({to, terrain(to).cost});
      } else if (diagonal != Diagonal::never &&
                 int{is_open(x, at.y)} + int{is_open(at.x, y)} >= sides_needed) {
        next.push_back({to, trace::scaled(terrain(to).cost, diagonal_cost)});
      }
    }
  }
  return next;
}

std::string Grid::summary() const {
  return fmt::format("{} × {} {}", width, height, generator.empty() ? "map" : generator);
}

std::int64_t Grid::coins() const {
  if (std::ranges::none_of(terrains, &Terrain::coin)) {
    return 0;
  }
  return std::ranges::count_if(cells, [this](std::uint8_t cell) { return terrains[cell].coin; });
}

std::vector<trace::Node> Grid::guard_starts() const {
  std::vector<trace::Node> starts(guards.size());
  std::ranges::transform(guards, starts.begin(), [](const Guard& g) { return g.round.front(); });
  return starts;
}

std::size_t Grid::node_count(const trace::Run& /*run*/) const { return cells.size(); }

std::string Grid::node_name(trace::Node node) const {
  return fmt::format("({}, {})", point(node).x, point(node).y);
}

std::string Grid::node_text(const trace::Run& /*run*/, trace::Node node) const {
  return cell_text(*this, node);
}

bool Grid::is_goal(const trace::Run& /*run*/, trace::Node node) const {
  return std::ranges::find(goals, node) != goals.end();
}

void Grid::price_path(trace::Result& result, bool any_angle) const {
  if (result.path.empty()) {
    return;
  }
  if (any_angle) {
    price_corners(*this, result);
    return;
  }
  result.moves = std::ssize(result.path) - 1;
  result.cost = price_beyond(*this, result.path, 0);
  result.penalty = price_beyond(*this, result.path, trace::unit_cost);
  result.coins = coins_among(*this, result.path);
}

std::string cell_text(const Grid& grid, trace::Node cell) {
  return fmt::format("[{}, {}]", grid.point(cell).x, grid.point(cell).y);
}

}  // namespace pathreel::worlds
