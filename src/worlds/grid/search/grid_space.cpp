#include "worlds/grid/search/grid_space.hpp"

#include <cmath>
#include <utility>

#include "trace/trace.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/search/directions.hpp"

namespace pathreel::search {
namespace {

Cost cost_with_greed(const worlds::Terrain& terrain, const Settings& settings) {
  return trace::scaled(entry_cost(terrain), terrain.coin ? settings.coin_factor : unit_cost);
}

}  // namespace

GridSpace::GridSpace(const worlds::Grid& grid, const WallMap& walls, const Settings& settings)
    : grid_(&grid), walls_(&walls) {
  set_ends(grid.start, grid.goals);
  const DirectionOrder order = direction_order(settings.order);
  for (std::size_t move = 0; move < directions.size(); ++move) {
    const Point step = directions[order[move]].step;
    steps_[move] = step;
    offsets_[move] = static_cast<Node>(step.y * grid.width + step.x);
    slanted_[move] = order[move] >= straight_directions ? 1 : 0;
  }
  if (order != default_direction_order) {
    reordered_.resize(256);
    for (unsigned allowed = 0; allowed < reordered_.size(); ++allowed) {
      for (std::size_t move = 0; move < directions.size(); ++move) {
        reordered_[allowed] |= (allowed >> order[move] & 1U) << move;
      }
    }
  }
  price_moves(settings);
  scale_heuristic(settings.heuristic, heuristic_scale(grid, settings));
}

void GridSpace::set_ends(Node start, std::span<const Node> goals) {
  start_ = start;
  goals_.assign(goals.begin(), goals.end());
  sorted_goals_ = goals_;
  std::ranges::sort(sorted_goals_);
  goal_ = goals.empty() ? no_node : goals.front();
  several_goals_ = goals.size() > 1;
  targets_ = {grid_->point(goals.empty() ? start : goal_), grid_->point(start)};
}

Cost GridSpace::estimate_to_nearest(Node node) const {
  const Point cell = grid_->point(node);
  Cost nearest = infinite_cost;
  for (const Node goal : goals_) {
    nearest = std::min(nearest, estimate(cell, grid_->point(goal)));
  }
  return nearest;
}

void GridSpace::price_moves(const Settings& settings) {
  costs_.reserve(2 * grid_->terrains.size());
  for (const worlds::Terrain& terrain : grid_->terrains) {
    const Cost cost = cost_with_greed(terrain, settings);
    costs_.push_back(cost);
    costs_.push_back(trace::scaled(cost, grid_->diagonal_cost));
  }
}

void GridSpace::scale_heuristic(std::string_view heuristic, Cost scale) {
  per_straight_ = heuristic == "zero" ? 0 : scale;
  euclidean_ = heuristic == "euclidean";
  if (heuristic == "manhattan") {
    per_diagonal_ = 2 * per_straight_;
  } else if (heuristic == "chebyshev") {
    per_diagonal_ = per_straight_;
  } else {
    per_diagonal_ = trace::scaled(per_straight_, trace::root_two);
  }
}

Cost GridSpace::straight_line(int across, int down) const {
  if (across == down) {
    return across * per_diagonal_;  // Rounded as the moves are, so that it cannot exceed them.
  }
  const double squares = 1.0 * across * across + 1.0 * down * down;
  return static_cast<Cost>(std::sqrt(squares) * static_cast<double>(per_straight_));
}

double route_cost(const worlds::Grid& grid, Route route) {
  trace::Result result{.path = std::move(route)};
  grid.price_path(result, /*any_angle=*/false);
  return result.cost;
}

Cost heuristic_scale(const worlds::Grid& grid, const Settings& settings) {
  const auto is_cheap = [&](const worlds::Terrain& terrain) {
    return cost_with_greed(terrain, settings) < unit_cost;
  };
  Cost cheapest = unit_cost;
  // Most grids have no cheap terrain, and their cells need not be read.
  if (std::any_of(grid.terrains.begin(), grid.terrains.end(), is_cheap)) {
    const std::array<bool, 256> used = terrains_in_use(grid);
    for (std::size_t kind = 0; kind < grid.terrains.size(); ++kind) {
      if (used[kind]) {
        cheapest = std::min(cheapest, cost_with_greed(grid.terrains[kind], settings));
      }
    }
  }
  return cheapest;
}

std::array<bool, 256> terrains_in_use(const worlds::Grid& grid) {
  std::array<bool, 256> used{};
  for (const std::uint8_t kind : grid.cells) {
    used[kind] = true;
  }
  return used;
}

}  // namespace pathreel::search
