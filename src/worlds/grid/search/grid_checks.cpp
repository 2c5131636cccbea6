#include "worlds/grid/search/grid_checks.hpp"

#include <fmt/format.h>

#include <array>
#include <set>
#include <string>

#include "base/text.hpp"
#include "worlds/grid/search/grid_space.hpp"

namespace pathreel::search {
namespace {

using worlds::Diagonal;

/// What the cells that are open, or ever will be, cost to enter.
std::set<Cost> cell_costs(const worlds::Grid& grid) {
  std::set<Cost> costs;
  const std::array<bool, 256> used = terrains_in_use(grid);
  for (std::size_t kind = 0; kind < grid.terrains.size(); ++kind) {
    if (used[kind] && grid.terrains[kind].cost > 0) {
      costs.insert(grid.terrains[kind].cost);
    }
  }
  for (const worlds::Change& change : grid.changes) {
    if (!change.wall) {
      costs.insert(entry_cost(grid.terrain(change.cell)));
    }
  }
  return costs;
}

void check_equal_costs(const worlds::Grid& grid, const SearchSetup& setup, Errors& errors) {
  if (const std::set<Cost> costs = cell_costs(grid); costs.size() > 1) {
    setup.refuse(errors, fmt::format("needs equal cell costs, but they run from {} to {}; use "
                                     "astar, or a grid with one cost",
                                     short_number(trace::to_number(*costs.begin())),
                                     short_number(trace::to_number(*costs.rbegin()))));
  }
  if (setup.settings.coin_factor != unit_cost) {
    setup.refuse(errors,
                 "needs equal cell costs, and greed makes coins cheaper; set its greed to 0",
                 "greed");
  }
  if (grid.diagonal == Diagonal::never) {
    setup.refuse(errors, "needs diagonal moves; set grid.diagonal to no-cut");
  } else if (setup.algorithm.any_angle && grid.diagonal != Diagonal::no_cut) {
    setup.refuse(errors, "never touches the corner of a wall; set grid.diagonal to no-cut");
  }
  if (grid.diagonal_cost != trace::root_two) {
    setup.refuse(errors, "needs diagonals that cost √2; leave grid.diagonal_cost out");
  }
}

bool can_overestimate(const worlds::Grid& grid, const SearchSetup& setup) {
  const std::string& heuristic = setup.settings.heuristic;
  if (!setup.entry.options.takes("heuristic") || grid.diagonal == Diagonal::never) {
    return false;
  }
  if (heuristic == "octile") {
    return grid.diagonal_cost == unit_cost || setup.algorithm.any_angle;
  }
  return heuristic == "manhattan" || (heuristic == "euclidean" && grid.diagonal_cost == unit_cost);
}

void check_optimality(const worlds::Grid& grid, const SearchSetup& setup, Errors& errors,
                      Notices& notices) {
  // Greedy search never claims a short path, so an overestimate does it no harm.
  if (!setup.algorithm.shortest && !setup.algorithm.any_angle) {
    return;
  }
  if (can_overestimate(grid, setup)) {
    const std::string_view heuristic = setup.settings.heuristic;
    const std::string_view safe = default_heuristic(grid, setup.algorithm);
    if (setup.algorithm.repairs) {
      return setup.refuse(errors,
                          fmt::format("cannot repair a plan with {}, which can overestimate "
                                      "here; set heuristic to {}",
                                      heuristic, safe),
                          "heuristic");
    }
    notices.warn(fmt::format(
        "{}: {} can overestimate here, so the path may not be the cheapest; {} never does",
        setup.entry.id, heuristic, safe));
  }
  const bool weighs_costs = setup.entry.options.takes("greed");
  if (weighs_costs && setup.settings.test_on_push && grid.diagonal != Diagonal::never &&
      grid.diagonal_cost != unit_cost) {
    notices.warn(fmt::format(
        "{}: goal_test: push takes the first way to the goal, which may not be the cheapest",
        setup.entry.id));
  }
}

}  // namespace

std::string_view default_heuristic(const worlds::Grid& grid, const Algorithm& algorithm) {
  if (algorithm.any_angle) {
    return "euclidean";
  }
  if (grid.goals.empty()) {
    return "zero";
  }
  if (grid.diagonal == Diagonal::never) {
    return "manhattan";
  }
  return grid.diagonal_cost == unit_cost ? "chebyshev" : "octile";
}

void check_on_grid(const trace::World& world, const SearchSetup& setup, Errors& errors,
                   Notices& notices) {
  const worlds::Grid& grid = worlds::grid_of(world);
  check_optimality(grid, setup, errors, notices);
  if (setup.algorithm.deepening && setup.settings.prune != Prune::reached) {
    setup.refuse(errors, "skips the cells of a grid that it has reached; leave its prune out",
                 "prune");
  }
  if (setup.algorithm.equal_costs) {
    check_equal_costs(grid, setup, errors);
  }
  if (setup.algorithm.any_angle && grid.changing()) {
    setup.refuse(errors,
                 "does not move cell by cell, so it cannot walk among changes and guards; use "
                 "astar or dstar-lite");
  }
}

}  // namespace pathreel::search
