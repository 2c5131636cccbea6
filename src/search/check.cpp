#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "search/algorithm.hpp"
#include "search/lineup.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/grid_space.hpp"

namespace pathreel::search {
namespace {

using worlds::Diagonal;

/// One entry on one world.
struct Pairing {
  const Entry& entry;
  const Algorithm& algorithm;
  Settings settings;
  Errors& errors;
  Notices& notices;

  /// Reports "ALGORITHM `reason`" at one of the entry's keys, or at the entry.
  void refuse(std::string_view reason, std::string_view key = "") const {
    errors.add(entry.options.where(key), fmt::format("{} {}", algorithm.name, reason));
  }
  [[nodiscard]] bool greedy_for_coins() const { return settings.coin_factor != unit_cost; }
};

void check_heuristic_fits(const Pairing& pairing, bool puzzle) {
  const auto fits = [&](const HeuristicInfo& one) {
    return puzzle ? one.on_puzzles : one.on_grids;
  };
  if (fits(info(pairing.settings.heuristic))) {
    return;
  }
  std::vector<std::string> names;
  for (const HeuristicInfo& heuristic : heuristics) {
    if (fits(heuristic)) {
      names.emplace_back(heuristic.name);
    }
  }
  pairing.errors.add(pairing.entry.options.where("heuristic"),
                     fmt::format("{} is not a heuristic for {}; set heuristic to {}",
                                 info(pairing.settings.heuristic).name,
                                 puzzle ? "puzzles" : "grids", listing(names)));
}

void check_on_puzzle(const Pairing& pairing) {
  if (pairing.algorithm.grids_only) {
    return pairing.refuse("searches only grids; for a puzzle use astar or idastar");
  }
  check_heuristic_fits(pairing, true);
  if (pairing.greedy_for_coins()) {
    pairing.refuse("has greed, but a puzzle has no coins; leave greed out", "greed");
  }
}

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

void check_equal_costs(const Pairing& pairing, const worlds::Grid& grid) {
  if (const std::set<Cost> costs = cell_costs(grid); costs.size() > 1) {
    pairing.refuse(fmt::format(
        "needs equal cell costs, but they run from {} to {}; use astar, or a grid with one cost",
        short_number(trace::to_number(*costs.begin())),
        short_number(trace::to_number(*costs.rbegin()))));
  }
  if (pairing.greedy_for_coins()) {
    pairing.refuse("needs equal cell costs, and greed makes coins cheaper; set its greed to 0",
                   "greed");
  }
  if (grid.diagonal == Diagonal::never) {
    pairing.refuse("needs diagonal moves; set grid.diagonal to no-cut");
  } else if (pairing.algorithm.any_angle && grid.diagonal != Diagonal::no_cut) {
    pairing.refuse("never touches the corner of a wall; set grid.diagonal to no-cut");
  }
  if (grid.diagonal_cost != trace::root_two) {
    pairing.refuse("needs diagonals that cost √2; leave grid.diagonal_cost out");
  }
}

bool can_overestimate(const Pairing& pairing, const worlds::Grid& grid) {
  const Heuristic heuristic = pairing.settings.heuristic;
  if (!pairing.entry.options.takes("heuristic") || grid.diagonal == Diagonal::never) {
    return false;
  }
  if (heuristic == Heuristic::octile) {
    return grid.diagonal_cost == unit_cost || pairing.algorithm.any_angle;
  }
  return heuristic == Heuristic::manhattan ||
         (heuristic == Heuristic::euclidean && grid.diagonal_cost == unit_cost);
}

void check_promise(const Pairing& pairing, const worlds::Grid& grid) {
  // Greedy promises nothing, so it has nothing to lose.
  if (!pairing.algorithm.shortest && !pairing.algorithm.grids_only) {
    return;
  }
  if (can_overestimate(pairing, grid)) {
    const std::string_view heuristic = info(pairing.settings.heuristic).name;
    const std::string_view safe =
        info(pairing.algorithm.any_angle ? Heuristic::euclidean : natural_heuristic(grid)).name;
    if (pairing.algorithm.repairs) {
      return pairing.refuse(fmt::format("cannot repair a plan with {}, which can overestimate "
                                        "here; set heuristic to {}",
                                        heuristic, safe),
                            "heuristic");
    }
    pairing.notices.warn(fmt::format(
        "{}: {} can overestimate here, so the path may not be the cheapest; {} never does",
        pairing.entry.id, heuristic, safe));
  }
  const bool weighs_costs = pairing.entry.options.takes("greed");
  if (weighs_costs && pairing.settings.test_on_push && grid.diagonal != Diagonal::never &&
      grid.diagonal_cost != unit_cost) {
    pairing.notices.warn(fmt::format(
        "{}: goal_test: push takes the first way to the goal, which may not be the cheapest",
        pairing.entry.id));
  }
}

void check_on_grid(const Pairing& pairing, const worlds::Grid& grid) {
  check_heuristic_fits(pairing, false);
  check_promise(pairing, grid);
  if (pairing.algorithm.equal_costs) {
    check_equal_costs(pairing, grid);
  }
  if (pairing.algorithm.any_angle && grid.changing()) {
    pairing.refuse(
        "does not move cell by cell, so it cannot walk among changes and guards; use "
        "astar or dstar-lite");
  }
}

}  // namespace

void check_lineup(std::span<const Entry> lineup, const trace::World& world, Notices& notices) {
  Errors errors;
  const auto* grid = worlds::as_grid(world);
  for (const Entry& entry : lineup) {
    const Pairing pairing{entry, algorithm_of(entry), settings_for(entry, world), errors, notices};
    grid != nullptr ? check_on_grid(pairing, *grid) : check_on_puzzle(pairing);
  }
  errors.throw_if_any();
}

}  // namespace pathreel::search
