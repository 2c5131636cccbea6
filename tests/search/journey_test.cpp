#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "oracle.hpp"
#include "runs.hpp"
#include "trace/replay.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {
namespace {

using Path = std::vector<trace::Node>;

std::int64_t waits_in(const trace::Run& run) {
  return std::count_if(run.events.begin(), run.events.end(), [](const trace::Event& event) {
    return event.kind == trace::EventKind::wait;
  });
}

Oracle as_it_stands(const worlds::Grid& grid, const trace::Replay& replay) {
  Oracle oracle(grid);
  for (const auto& [cell, wall] : replay.changed_walls()) {
    oracle.set_wall(cell, wall);
  }
  for (const trace::Node guard : replay.guards()) {
    oracle.set_wall(guard, true);
  }
  return oracle;
}

/// Checks each move, and each plan against a fresh search of the grid as it then stood.
void expect_fresh_plans(const worlds::Grid& grid, const trace::Run& run) {
  trace::Replay replay(grid, run);
  std::int64_t checked = 0;
  for (std::size_t index = 0; index < run.events.size(); ++index) {
    const trace::Event& event = run.events[index];
    if (event.kind != trace::EventKind::move && event.kind != trace::EventKind::wait) {
      continue;
    }
    replay.seek(index);
    const Oracle oracle = as_it_stands(grid, replay);
    ASSERT_TRUE(event.kind == trace::EventKind::wait || oracle.price({event.parent, event.node}));
    if (std::exchange(checked, replay.plans()) < replay.plans()) {
      const Path& route = replay.routes().back();
      const auto best = oracle.cheapest(replay.walked().back(), replay.plan()->node);
      ASSERT_EQ(route.empty(), !best);
      ASSERT_NEAR(oracle.price(route).value_or(-1), best.value_or(0), 1e-7);
    }
  }
  replay.seek(run.events.size());
  EXPECT_EQ(replay.walked(), run.result.path);
  EXPECT_NEAR(trace::to_number(replay.walked_cost()), run.result.cost, 1e-5);
}

void add_changes_and_guards(worlds::Grid& grid, std::mt19937& random) {
  for (int change = 0; change < 24; ++change) {
    const auto cell = static_cast<trace::Node>(random() % grid.cells.size());
    grid.changes.push_back({change / 3, cell, random() % 3 != 0});
  }
  for (unsigned guards = random() % 3; guards > 0; --guards) {
    const Path round{random_open_cell(grid, random), random_open_cell(grid, random),
                     random_open_cell(grid, random)};
    if (round.front() != grid.start) {
      grid.guards.push_back({round});
    }
  }
  grid.patience = 4;
}

TEST(Walks, EveryPlanEqualsAFreshSearch) {
  std::int64_t repairs = 0;
  for (int seed = 0; seed < 600 && !HasFailure(); ++seed) {
    std::mt19937 random(seed);
    const bool level = seed % 4 == 0;
    worlds::Grid grid = random_grid(random, level);
    add_changes_and_guards(grid, random);
    const bool euclidean = grid.diagonal_cost == trace::root_two && seed % 2 == 0;
    const auto entries = lineup({euclidean ? "dstar-lite heuristic=euclidean" : "dstar-lite",
                                 level ? "jps" : "bidirectional-astar"});
    for (const trace::Run& ours : search::run_lineup(entries, grid, {})) {
      SCOPED_TRACE(fmt::format("{} on grid {}", ours.id, seed));
      expect_fresh_plans(grid, ours);
      repairs += ours.result.plans - 1;
    }
  }
  EXPECT_GT(repairs, 3000);
}

TEST(Walks, ABlockedRouteIsRepaired) {
  worlds::Grid grid = drawn("S..../.###./....G");
  const Path planned = result("dstar-lite", grid).path;
  grid.changes = {{1, planned[3], true}};
  const trace::Run ours = run("dstar-lite", grid);
  expect_fresh_plans(grid, ours);
  EXPECT_EQ(ours.result.cost, 8);
  EXPECT_EQ(ours.result.plans, 2);
  EXPECT_EQ(ours.result.optimal, std::nullopt);
}

TEST(Walks, AWalledInGoalEndsTheWalkAtOnce) {
  worlds::Grid grid = drawn("S..../.###./....G");
  grid.changes = {{1, 13, true}, {2, 9, true}};
  for (const char* use : {"dstar-lite", "astar", "dfs"}) {
    const trace::Run ours = run(use, grid);
    EXPECT_EQ(ours.result.outcome, trace::Outcome::no_path) << use;
    EXPECT_EQ(ours.result.path.size(), 3U) << use;
    EXPECT_EQ(waits_in(ours), 0) << use;
  }
}

TEST(Walks, RepairingIsLessWorkThanStartingAgain) {
  worlds::Grid city = generated("generator=city size=40", 7);
  const Path planned = result("astar", city).path;
  for (int move = 5; move < 60; move += 5) {
    city.changes.push_back({move, planned[move + 2], true});
  }
  EXPECT_LT(2 * result("dstar-lite", city).expanded, result("astar", city).expanded);
}

TEST(Walks, TheAgentWaitsForADoorAsLongAsItsPatienceLasts) {
  worlds::Grid grid = drawn("S#G");
  grid.patience = 3;
  grid.changes = {{3, 1, false}};
  const trace::Run patient = run("astar", grid);
  EXPECT_EQ(patient.result.path, (Path{0, 1, 2}));
  EXPECT_EQ(patient.result.cost, 2);
  EXPECT_EQ(patient.result.plans, 2);
  EXPECT_EQ(waits_in(patient), 3);
  grid.patience = 2;
  EXPECT_EQ(result("astar", grid).outcome, trace::Outcome::no_path);
}

TEST(Walks, AChangeSparesTheAgentsCell) {
  worlds::Grid grid = drawn("S.G");
  grid.goals = {2, 0};
  grid.changes = {{1, 1, true}};
  EXPECT_EQ(result("dstar-lite", grid).path, (Path{0, 1, 2, 1, 0}));
}

TEST(Walks, ANewWallClosesTheDiagonalsPastIt) {
  worlds::Grid grid = drawn("S../.../..G", "diagonal=no-cut");
  grid.changes = {{1, 5, true}};
  EXPECT_EQ(result("dstar-lite", grid).path, (Path{0, 4, 7, 8}));
}

TEST(Walks, AGuardDoesNotStepOntoTheAgent) {
  worlds::Grid grid = drawn("S.G/#.#");
  grid.guards = {{{4, 1}}};
  const trace::Run ours = run("astar", grid);
  EXPECT_EQ(ours.result.path, (Path{0, 1, 2}));
  EXPECT_EQ(ours.result.plans, 1);
}

TEST(Walks, AnAgentThatPacesLearnsToHoldItsCourse) {
  // The guard shuts the nearer door at every other turn, and the far door at the rest.
  worlds::Grid grid = drawn("....S..../.#######./....G....");
  grid.guards = {{{9, 17}}};
  for (const char* use : {"astar", "dstar-lite", "dfs"}) {
    const trace::Result ours = result(use, grid);
    EXPECT_EQ(ours.outcome, trace::Outcome::found) << use;
    EXPECT_LT(ours.moves, 40) << use;
  }
}

TEST(Walks, AnAgentThatCanNeverPassGivesUp) {
  // Whenever the agent comes to a door, the guard is in it.
  worlds::Grid grid = drawn("S../.#./.G.");
  grid.start = 1;
  grid.guards = {{{5, 3, 3, 5}}};
  const trace::Result ours = result("astar", grid);
  EXPECT_EQ(ours.outcome, trace::Outcome::no_path);
  EXPECT_LT(ours.moves, 110);
}

TEST(Tours, GoalsAreVisitedAsGivenNearestFirstOrInTheBestOrder) {
  worlds::Grid line = drawn("...S......G");
  line.goals = {10, 0, 4};
  EXPECT_EQ(result("astar", line).cost, 7 + 10 + 4);
  line.goal_order = worlds::GoalOrder::nearest;
  EXPECT_EQ(result("astar", line).cost, 1 + 4 + 10);
  line.goal_order = worlds::GoalOrder::best;
  const trace::Result best = result("astar", line);
  EXPECT_EQ(best.cost, 3 + 4 + 6);
  EXPECT_EQ(best.plans, 3);
  EXPECT_EQ(best.optimal, std::nullopt);
}

double cheapest_of_all_orders(const worlds::Grid& grid) {
  const Oracle oracle(grid);
  Path goals = grid.goals;
  std::sort(goals.begin(), goals.end());
  double best = HUGE_VAL;
  do {
    double total = 0;
    trace::Node here = grid.start;
    for (const trace::Node goal : goals) {
      total += oracle.cheapest(std::exchange(here, goal), goal).value_or(HUGE_VAL);
    }
    best = std::min(best, total);
  } while (std::next_permutation(goals.begin(), goals.end()));
  return best;
}

TEST(Tours, TheBestOrderBeatsEveryOther) {
  for (int seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    worlds::Grid grid = random_grid(random);
    for (int more = 0; more < 3; ++more) {
      grid.goals.push_back(random_open_cell(grid, random));
    }
    grid.goal_order = worlds::GoalOrder::best;
    const double best = cheapest_of_all_orders(grid);
    const trace::Result ours = result("dstar-lite", grid);
    ASSERT_EQ(ours.found(), best != HUGE_VAL) << seed;
    EXPECT_TRUE(!ours.found() || std::abs(ours.cost - best) < 1e-7) << seed;
  }
}

TEST(Tours, ACoinCountsOnceAndAGoalOutOfReachComesLast) {
  worlds::Grid grid = drawn("S$.#G");
  grid.goals = {2, 0};
  EXPECT_EQ(result("bfs", grid).coins, 1);
  grid.goals = {4, 2};
  grid.goal_order = worlds::GoalOrder::nearest;
  EXPECT_EQ(result("bfs", grid).outcome, trace::Outcome::no_path);
  EXPECT_EQ(result("bfs", grid).path, (Path{0, 1, 2}));
}

}  // namespace
}  // namespace pathreel::test
