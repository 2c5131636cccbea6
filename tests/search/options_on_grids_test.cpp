#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "base/search_progress.hpp"
#include "runs.hpp"
#include "trace/branching.hpp"
#include "trace/replay.hpp"
#include "worlds/puzzle/search/exact_depth.hpp"

namespace pathreel::test {
namespace {

TEST(GridOptions, AnyGoalEndsAtTheNearest) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    worlds::Grid grid = generated("generator=caves size=15 diagonal=no-cut", seed);
    const std::vector<trace::Node> way = result("dfs", grid).path;
    const std::vector<trace::Node> goals{way.back(), way[way.size() / 2], way[way.size() * 3 / 4]};
    double nearest = 1e9;
    for (const trace::Node goal : goals) {
      grid.goals = {goal};
      nearest = std::min(nearest, result("dijkstra", grid).cost);
    }
    grid.goals = goals;
    grid.goal_order = worlds::GoalOrder::any;
    for (const char* entry : {"astar", "bidirectional-astar", "jps", "dstar-lite", "idastar"}) {
      const trace::Result found = result(entry, grid);
      EXPECT_NEAR(found.cost, nearest, 1e-6) << entry << ' ' << seed;
      EXPECT_EQ(found.optimal, true) << entry << ' ' << seed;
    }
  }
}

TEST(GridOptions, WithoutAGoalEveryCellInReachIsExpanded) {
  const worlds::Grid grid = drawn("S.#./..#.", "goal=none");
  for (const char* entry : {"bfs", "dfs recursive=true", "astar"}) {
    EXPECT_EQ(result(entry, grid).outcome, trace::Outcome::complete) << entry;
    EXPECT_EQ(result(entry, grid).expanded, 4) << entry;
  }
  // The start, and three cells each way round the square.
  EXPECT_EQ(result("bfs prune=cycles", grid).expanded, 7);
}

TEST(GridOptions, HillClimbingGivesUpBehindAWall) {
  EXPECT_EQ(result("hill-climbing", drawn("S.#G/....")).outcome, trace::Outcome::gave_up);
  EXPECT_EQ(result("hill-climbing", drawn("S..G/....")).moves, 3);
}

TEST(GridOptions, ThePseudocodeTellsOfEveryNodeThatIsSkippedOrMoved) {
  const worlds::Grid grid = drawn("S./.G");
  EXPECT_THAT(run("dfs mark=pop", grid).method.pseudocode,
              testing::Contains("    if on the stack: move it to top"));
  EXPECT_THAT(run("bfs mark=pop", grid).method.pseudocode,
              testing::Contains("    if not in the queue: add it"));
  EXPECT_THAT(run("iddfs", grid).method.pseudocode,
              testing::Contains("    skip it if reached in as few moves"));
  EXPECT_THAT(run("idastar", board(2, {1, 2, 0, 3})).method.pseudocode,
              testing::Contains("    skip it if it undoes the last move"));
}

TEST(LateEvents, AWalkIsWholePastTheRecordLimit) {
  worlds::Grid grid = drawn("S.....G");
  grid.changes = {{.after_moves = 3, .cell = 5, .wall = true}};
  const trace::Run brief = run("astar record=2", grid);
  trace::Replay replay(grid, brief);
  replay.seek(brief.events.size());
  EXPECT_THAT(replay.walked(), testing::ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(replay.changed_walls(), testing::ElementsAre(testing::Pair(5, true)));
  EXPECT_EQ(brief.result, result("astar", grid));
}

TEST(PuzzleDepth, IsTheLengthOfTheShortestSolution) {
  for (const auto& [width, squares, depth] :
       {std::tuple{3, 9, 0}, {3, 9, 12}, {3, 6, 21}, {4, 16, 18}, {2, 10, 20}}) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      worlds::Puzzle puzzle = board(width, trace::Board(squares));
      puzzle.start = puzzle.goal;
      puzzle.start = search::board_at_depth(puzzle, depth, seed, {});
      EXPECT_EQ(result("idastar", puzzle).moves, depth) << width << ' ' << seed;
    }
  }
  EXPECT_THROW(search::board_at_depth(board(2, {1, 2, 3, 0}), 7, 1, {}), InputError);
}

// Russell and Norvig: 52 nodes besides the start, for a solution at depth 5, give 1.92.
TEST(Branching, IsThatOfTheTextbook) {
  trace::Result found{
      .outcome = trace::Outcome::found, .generated = 53, .peak_frontier = 1, .moves = 5};
  EXPECT_NEAR(trace::effective_branching(found).value_or(0), 1.92, 0.005);
  found.generated = found.moves = 1'000'000;
  ++found.generated;
  EXPECT_NEAR(trace::effective_branching(found).value_or(0), 1, 1e-9);
  found.outcome = trace::Outcome::budget;
  EXPECT_EQ(trace::effective_branching(found), std::nullopt);
}

TEST(SearchProgress, IsReportedWhileALongSearchRuns) {
  std::int64_t heard = 0;
  listen_to_searches([&](std::int64_t steps) { heard += steps; });
  const trace::Result spent = result("iddfs budget=50000", board(3, {8, 6, 7, 2, 5, 4, 3, 0, 1}));
  listen_to_searches({});
  EXPECT_GT(heard, 30'000);
  EXPECT_LE(heard, spent.expanded);
}

}  // namespace
}  // namespace pathreel::test
