#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>

#include "oracle.hpp"
#include "runs.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {
namespace {

/// Checks that the path joins start and goal, is legal, and costs what the result says.
void expect_sound_path(const worlds::Grid& grid, const trace::Result& ours) {
  ASSERT_FALSE(ours.path.empty());
  EXPECT_EQ(ours.path.front(), grid.start);
  EXPECT_EQ(ours.path.back(), grid.goals.front());
  EXPECT_EQ(ours.moves + 1, std::ssize(ours.path));
  EXPECT_NEAR(ours.cost, Oracle(grid).price(ours.path).value_or(-1), 1e-9);
}

/// Calls `check` with each run that should have found a path, and the least cost of one.
template <class Check>
void on_random_grids(int count, bool level, std::initializer_list<std::string_view> entries,
                     const Check& check) {
  const std::vector<search::Entry> all = lineup(entries);
  int solved = 0;
  for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    std::mt19937 random(seed);
    const worlds::Grid grid = random_grid(random, level);
    const std::optional<double> best = Oracle(grid).cheapest(grid.start, grid.goals.front());
    solved += best ? 1 : 0;
    for (const trace::Run& ours : search::run_lineup(all, grid, {.record = false})) {
      SCOPED_TRACE(fmt::format("{} on grid {}", ours.label, seed));
      ASSERT_EQ(ours.result.outcome, best ? trace::Outcome::found : trace::Outcome::no_path);
      if (best) {
        expect_sound_path(grid, ours.result);
        EXPECT_EQ(ours.result.optimal, ours.result.cost < *best + 1e-9);
        check(grid, ours.result, *best);
      }
    }
  }
  EXPECT_GT(solved, count / 2);
  EXPECT_LT(solved, count);
}

void expect_cheapest(const worlds::Grid& /*grid*/, const trace::Result& ours, double best) {
  EXPECT_NEAR(ours.cost, best, 1e-9);
}

TEST(Properties, OptimalSearchesEqualTheOracleUnderEveryRule) {
  on_random_grids(3000, false,
                  {"dijkstra", "astar", "astar ties=lifo order=left,up,right,down",
                   "astar heuristic=chebyshev", "astar heuristic=zero", "bidirectional-astar",
                   "bidirectional-astar ties=fifo", "dstar-lite"},
                  expect_cheapest);
}

TEST(Properties, IdaStarEqualsTheOracle) {
  on_random_grids(300, false, {"idastar"}, expect_cheapest);
}

TEST(Properties, JpsEqualsTheOracleUnderEachDiagonalRule) {
  on_random_grids(3000, true,
                  {"jps", "jps ties=lifo", "jps heuristic=zero", "astar heuristic=euclidean"},
                  expect_cheapest);
}

TEST(Properties, BreadthFirstSearchesTakeTheFewestMoves) {
  on_random_grids(1000, false, {"bfs", "bfs goal_test=push mark=pop", "bidirectional-bfs", "iddfs"},
                  [](const worlds::Grid& grid, const trace::Result& ours, double /*best*/) {
                    EXPECT_EQ(ours.moves, Oracle(grid).cheapest(grid.start, grid.goals[0], true));
                  });
}

TEST(Properties, SearchesThatPromiseLessStillFindAPath) {
  on_random_grids(1000, false, {"dfs", "dfs mark=pop", "greedy", "astar heuristic=manhattan"},
                  [](const worlds::Grid& /*grid*/, const trace::Result& ours, double best) {
                    EXPECT_NEAR(ours.best_cost.value(), best, 1e-9);
                  });
}

TEST(Properties, AWeightBoundsTheExtraCost) {
  on_random_grids(1000, false,
                  {"astar weight=1.5", "astar weight=1.5 reopen=true", "idastar weight=1.5",
                   "bidirectional-astar weight=1.5"},
                  [](const worlds::Grid& /*grid*/, const trace::Result& ours, double best) {
                    EXPECT_LE(ours.cost, 1.5 * best + 1e-9);
                  });
}

TEST(Properties, GreedGivesTheCheapestPathUnderItsOwnCosts) {
  on_random_grids(700, false,
                  {"dijkstra greed=90", "astar greed=90", "bidirectional-astar greed=90",
                   "dstar-lite greed=90"},
                  [](const worlds::Grid& grid, const trace::Result& ours, double /*best*/) {
                    const Oracle greedy(grid, 90);
                    EXPECT_NEAR(*greedy.price(ours.path),
                                *greedy.cheapest(grid.start, grid.goals[0]), 1e-7);
                  });
}

TEST(Properties, NoThetaSegmentTouchesAWall) {
  int shorter = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    worlds::Grid grid = random_grid(random, true);
    grid.diagonal = worlds::Diagonal::no_cut;
    const Oracle oracle(grid);
    const trace::Run ours = run("theta", grid);
    for (const trace::Event& event : ours.events) {
      if (event.kind == trace::EventKind::sight || event.kind == trace::EventKind::blocked) {
        ASSERT_EQ(oracle.touches_wall(grid.point(event.parent), grid.point(event.node)),
                  event.kind == trace::EventKind::blocked);
      }
    }
    double length = 0;
    for (std::size_t index = 1; index < ours.result.path.size(); ++index) {
      const Point from = grid.point(ours.result.path[index - 1]);
      const Point to = grid.point(ours.result.path[index]);
      ASSERT_FALSE(oracle.touches_wall(from, to));
      length += std::hypot(to.x - from.x, to.y - from.y);
    }
    const std::optional<double> by_cells = oracle.cheapest(grid.start, grid.goals.front());
    ASSERT_EQ(ours.result.found(), by_cells.has_value());
    ASSERT_NEAR(ours.result.cost, length, 1e-9);
    ASSERT_LE(length, by_cells.value_or(0) + 1e-6);
    shorter += length < by_cells.value_or(0) - 0.01 ? 1 : 0;
  }
  EXPECT_GT(shorter, 200);
}

TEST(Properties, ThreadsChangeNothing) {
  const worlds::Grid city = generated("generator=city size=40 diagonal=cut", 5);
  const auto entries = lineup({"bfs", "dfs", "astar", "dstar-lite", "bidirectional-astar"});
  const auto alone = search::run_lineup(entries, city, {.threads = 1});
  const auto together = search::run_lineup(entries, city, {.threads = 4});
  for (std::size_t index = 0; index < entries.size(); ++index) {
    EXPECT_TRUE(alone[index].events == together[index].events);
    EXPECT_TRUE(alone[index].result == together[index].result);
  }
}

}  // namespace
}  // namespace pathreel::test
