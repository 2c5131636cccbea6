#include <gtest/gtest.h>

#include <numbers>

#include "runs.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {
namespace {

using std::numbers::sqrt2;
using trace::EventKind;
using trace::Outcome;
using Cells = std::vector<trace::Node>;
using Figures = std::vector<double>;

Cells nodes_of(const trace::Run& run, EventKind kind) {
  Cells nodes;
  for (const trace::Event& event : run.events) {
    if (event.kind == kind) {
      nodes.push_back(event.node);
    }
  }
  return nodes;
}

Cells expansions(std::string_view entry, const worlds::Grid& grid) {
  return nodes_of(run(entry, grid), EventKind::expand);
}

/// Every algorithm that takes the grid, with its result.
std::vector<std::pair<std::string_view, trace::Result>> all_results(const worlds::Grid& grid) {
  std::vector<std::pair<std::string_view, trace::Result>> results;
  for (const search::AlgorithmInfo& algorithm : search::algorithms("grid")) {
    const bool refuses = (algorithm.name == "jps" && grid.diagonal == worlds::Diagonal::never) ||
                         (algorithm.name == "theta" && grid.diagonal != worlds::Diagonal::no_cut);
    if (!refuses && algorithm.name != "hill-climbing") {
      results.emplace_back(algorithm.name, result(algorithm.name, grid));
    }
  }
  return results;
}

// The table of Abdelrahman Gabr's Plague Doctor's Route.
TEST(Rules, Seed42GivesThePublishedTable) {
  const worlds::Grid city = generated("generator=city size=20", 42);
  const auto figures = [&](std::string_view entry) {
    const trace::Result ours = result(entry, city);
    return Figures{static_cast<double>(ours.moves), ours.cost, static_cast<double>(ours.expanded)};
  };
  EXPECT_EQ(figures("bfs"), (Figures{34, 99, 323}));
  EXPECT_EQ(figures("dfs"), (Figures{84, 245, 178}));
  EXPECT_EQ(figures("dijkstra"), (Figures{34, 85, 323}));
  EXPECT_EQ(figures("astar ties=fifo"), (Figures{34, 85, 301}));
}

TEST(Rules, OnlyAlwaysSqueezesBetweenTwoWalls) {
  for (const std::string rule : {"never", "no-cut", "cut", "always"}) {
    for (const auto& [name, ours] : all_results(drawn("S#/#G", "diagonal=" + rule))) {
      EXPECT_EQ(ours.outcome, rule == "always" ? Outcome::found : Outcome::no_path) << name << rule;
      EXPECT_EQ(ours.cost, rule == "always" ? sqrt2 : 0) << name << rule;
    }
  }
}

TEST(Rules, OnlyCutRoundsACorner) {
  for (const std::string rule : {"never", "no-cut", "cut"}) {
    for (const auto& [name, ours] : all_results(drawn("S#/.G", "diagonal=" + rule))) {
      EXPECT_EQ(ours.cost, rule == "cut" ? sqrt2 : 2) << name << rule;
    }
  }
}

TEST(Rules, NoPathIsAResult) {
  const worlds::Grid split = drawn("S.#../..#../..#.G", "diagonal=no-cut");
  EXPECT_EQ(result("dijkstra", split).expanded, 6);
  for (const auto& [name, ours] : all_results(split)) {
    EXPECT_EQ(ours.outcome, Outcome::no_path) << name;
    EXPECT_TRUE(ours.path.empty()) << name;
    EXPECT_EQ(ours.optimal, std::nullopt) << name;
  }
}

TEST(Rules, JpsListsEveryCellThoughItExpandsTwo) {
  const trace::Result ours = result("jps", drawn("S........G", "diagonal=no-cut"));
  EXPECT_EQ(ours.path, (Cells{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
  EXPECT_EQ(ours.moves, 9);
  EXPECT_EQ(ours.expanded, 2);
}

TEST(Rules, BfsIgnoresCostsAndIsJudgedByThem) {
  const worlds::Grid grid = drawn("S9G/...");
  for (const char* use : {"dijkstra", "astar"}) {
    EXPECT_EQ(result(use, grid).cost, 4);
    EXPECT_EQ(result(use, grid).optimal, true);
  }
  const trace::Result bfs = result("bfs", grid);
  EXPECT_EQ(bfs.moves, 2);
  EXPECT_EQ(bfs.cost, 10);
  EXPECT_EQ(bfs.penalty, 8);
  EXPECT_EQ(bfs.optimal, false);
  EXPECT_EQ(bfs.best_cost, 4);
}

TEST(Rules, DiagonalsCostTheRealRootOfTwo) {
  EXPECT_EQ(result("astar", drawn("S..../.#.../...../#...G", "diagonal=no-cut")).cost,
            3 + 2 * sqrt2);
  EXPECT_EQ(result("astar", drawn("S./.G", "diagonal=no-cut diagonal_cost=1")).cost, 1);
}

TEST(Rules, TiesDecideWhatAStarExpandsInTheOpen) {
  const worlds::Grid open = generated("generator=empty size=10 start=0,0 goal=9,9", 1);
  EXPECT_EQ(result("astar", open).cost, 18);
  EXPECT_EQ(result("astar", open).expanded, 19);
  EXPECT_EQ(result("astar ties=lifo", open).expanded, 19);
  EXPECT_EQ(result("astar ties=fifo", open).expanded, 100);
  EXPECT_EQ(result("dijkstra", open).expanded, 100);
}

TEST(Rules, ThetaNeverTouchesACorner) {
  for (const char* rows : {"S#./..G", "S../.#G"}) {
    const trace::Result ours = result("theta", drawn(rows, "diagonal=no-cut"));
    EXPECT_EQ(ours.cost, 3);
    EXPECT_EQ(ours.moves, 2);
    EXPECT_EQ(ours.optimal, std::nullopt);
  }
  const trace::Result open = result("theta", drawn("S$..$/...../...$./....G", "diagonal=no-cut"));
  EXPECT_EQ(open.path, (Cells{0, 19}));
  EXPECT_EQ(open.cost, 5);
  EXPECT_EQ(open.coins, 2);
}

TEST(Rules, NeighboursComeInOrder) {
  const worlds::Grid grid = drawn(".../.S./..G", "diagonal=always");
  EXPECT_EQ(nodes_of(run("bfs", grid), EventKind::push), (Cells{4, 1, 7, 3, 5, 0, 2, 6, 8}));
  EXPECT_EQ(nodes_of(run("bfs order=right,down,left,up", grid), EventKind::push),
            (Cells{4, 5, 7, 3, 1, 0, 2, 6, 8}));
  EXPECT_EQ(expansions("dfs", grid), (Cells{4, 8}));
}

TEST(Rules, GoalTestOnPushNeverExpandsTheGoal) {
  for (const std::string use : {"bfs", "dfs", "dijkstra", "greedy", "astar"}) {
    EXPECT_EQ(expansions(use, drawn("S.G")), (Cells{0, 1, 2})) << use;
    EXPECT_EQ(expansions(use + " goal_test=push", drawn("S.G")), (Cells{0, 1})) << use;
    EXPECT_EQ(result(use + " goal_test=push", drawn("S.G")).generated, 3) << use;
  }
}

TEST(Rules, MarkingOnPopLetsDfsTakeTheLatestParent) {
  const worlds::Grid grid = drawn("S./G.");
  EXPECT_EQ(result("dfs", grid).path, (Cells{0, 2}));
  const trace::Result late = result("dfs mark=pop", grid);
  EXPECT_EQ(late.path, (Cells{0, 1, 3, 2}));
  EXPECT_EQ(late.generated, 4);
  EXPECT_EQ(late.peak_frontier, 2);
}

TEST(Rules, WeightedAStarReopensOnlyWhenAsked) {
  int cheaper = 0;
  for (int seed = 1; seed <= 30; ++seed) {
    const worlds::Grid city = generated("generator=city size=16", seed);
    const trace::Run plain = run("astar weight=4", city);
    const trace::Run reopening = run("astar weight=4 reopen=true", city);
    EXPECT_EQ(nodes_of(plain, EventKind::reopen), Cells{});
    EXPECT_LE(plain.result.cost, 4 * plain.result.best_cost.value());
    cheaper += reopening.result.cost < plain.result.cost ? 1 : 0;
  }
  EXPECT_GT(cheaper, 0);
}

TEST(Rules, GreedDivertsThePathButNotItsCost) {
  const worlds::Grid grid = drawn("S...G/$$$$$");
  EXPECT_EQ(result("astar", grid).score(), -4);
  const trace::Result ours = result("astar greed=100", grid);
  EXPECT_EQ(ours.coins, 5);
  EXPECT_EQ(ours.cost, 6);
  EXPECT_EQ(ours.score(), 494);
  EXPECT_EQ(ours.optimal, false);
  EXPECT_EQ(run("astar greed=100", grid).events.front().h, 4 * trace::unit_cost / 20);
}

TEST(Rules, DeepeningCountsTheStartOnceAndEveryChild) {
  // The bounds 0, 1 and 2 enter 1, 2 and 3 cells, and make 1, 2 and 2 children.
  const trace::Run ours = run("iddfs", drawn("S.G"));
  EXPECT_EQ(nodes_of(ours, EventKind::expand), (Cells{0, 0, 1, 0, 1, 2}));
  EXPECT_EQ(nodes_of(ours, EventKind::cut), (Cells{1, 2}));
  EXPECT_EQ(ours.result.generated, 6);
  EXPECT_EQ(ours.result.peak_frontier, 3);
}

TEST(Rules, DeepeningOutlastsALineTooLongForRecursion) {
  worlds::Grid snake = generated("generator=empty size=1001 start=0,0 goal=1000,1000", 1);
  for (int y = 1; y < snake.height; y += 2) {
    for (int x = 0; x < snake.width - 1; ++x) {
      snake.cells[snake.node({y % 4 == 1 ? x : x + 1, y})] = 0;
    }
  }
  EXPECT_EQ(result("idastar weight=1000", snake).moves, 501 * 1000 + 1000);
}

TEST(Rules, ABudgetThatIsJustEnoughIsNotExceeded) {
  const worlds::Grid grid = drawn("S..../.###./...#G", "diagonal=no-cut");
  for (const auto& [name, free] : all_results(grid)) {
    const std::string entry = std::string(name) + " budget=";
    EXPECT_EQ(result(entry + std::to_string(free.expanded), grid), free) << name;
    const trace::Result stopped = result(entry + std::to_string(free.expanded - 1), grid);
    EXPECT_EQ(stopped.outcome, Outcome::budget) << name;
    EXPECT_EQ(stopped.expanded, free.expanded - 1) << name;
  }
}

}  // namespace
}  // namespace pathreel::test
