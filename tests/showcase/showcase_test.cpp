#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "scenario/scenario.hpp"
#include "support/files.hpp"
#include "worlds/grid/grid.hpp"

// Each showcase makes one point. These tests hold it to that point.
namespace pathreel::test {
namespace {

std::vector<trace::Problem> showcase(const std::string& name) {
  scenario::Job job =
      scenario::load_file(source_dir() / "scenarios/showcase" / (name + ".yaml"), {}).at(0);
  std::vector<trace::Problem> problems;
  for (const scenario::ProblemSpec& spec : job.problems) {
    const trace::SharedWorld world = spec.world->build(spec.seed, true, job.notices);
    search::check_lineup(spec.lineup, *world, job.notices);
    problems.push_back({world, search::run_lineup(spec.lineup, *world, {.record = false})});
  }
  return problems;
}

std::map<std::string, trace::Result> showcase_results(const std::string& name) {
  const std::vector<trace::Problem> problems = showcase(name);
  std::map<std::string, trace::Result> results;
  for (const trace::Run& run : problems.at(0).runs) {
    EXPECT_TRUE(run.result.found()) << run.id;
    results[run.id] = run.result;
  }
  return results;
}

TEST(Showcase, GreedyFallsIntoTheTrap) {
  const auto runs = showcase_results("greedy-trap");
  EXPECT_GT(runs.at("greedy").cost, 1.5 * runs.at("astar").cost);
  EXPECT_EQ(runs.at("astar").optimal, true);
}

TEST(Showcase, BfsWadesThroughTheSwamp) {
  const auto runs = showcase_results("swamp");
  EXPECT_LT(runs.at("bfs").moves, runs.at("dijkstra").moves);
  EXPECT_GT(runs.at("bfs").cost, 3 * runs.at("dijkstra").cost);
  EXPECT_EQ(runs.at("dijkstra").penalty, 0);
  EXPECT_EQ(runs.at("astar").penalty, 0);
}

TEST(Showcase, TiesCostAStarManyTimesTheWork) {
  const auto runs = showcase_results("ties");
  EXPECT_EQ(runs.at("first-in").cost, runs.at("lower-h").cost);
  EXPECT_GT(runs.at("first-in").expanded, 8 * runs.at("lower-h").expanded);
}

TEST(Showcase, AnOverestimateIsQuickerAndDearer) {
  const auto runs = showcase_results("overestimate");
  EXPECT_LT(2 * runs.at("tripled").expanded, runs.at("admissible").expanded);
  EXPECT_GT(runs.at("tripled").cost, 1.3 * runs.at("admissible").cost);
}

TEST(Showcase, JumpPointsGiveTheSameCostFromAHandfulOfSteps) {
  const auto runs = showcase_results("jump-points");
  EXPECT_DOUBLE_EQ(runs.at("jps").cost, runs.at("astar").cost);
  EXPECT_LT(15 * runs.at("jps").expanded, runs.at("astar").expanded);
}

TEST(Showcase, AnyAngleBeatsTheBestOfEightDirections) {
  const auto runs = showcase_results("any-angle");
  EXPECT_EQ(runs.at("astar").optimal, true);
  EXPECT_LT(runs.at("theta").cost, 0.97 * runs.at("astar").cost);
}

TEST(Showcase, RepairingIsLessWorkThanPlanningAgain) {
  const auto runs = showcase_results("guards");
  EXPECT_GT(runs.at("dstar-lite").plans, 10);
  EXPECT_LT(2 * runs.at("dstar-lite").expanded, runs.at("astar").expanded);
}

TEST(Showcase, MoreGreedPaysMoreForMoreCoins) {
  const auto runs = showcase_results("greed");
  for (const auto& [less, more] : {std::pair{"greed-0", "greed-50"}, {"greed-50", "greed-100"}}) {
    EXPECT_LT(runs.at(less).coins, runs.at(more).coins);
    EXPECT_LT(runs.at(less).cost, runs.at(more).cost);
  }
}

TEST(Showcase, TheDoctorsBestRoundBeatsNearestFirstWhichBeatsTheList) {
  std::vector<double> costs;
  for (const trace::Problem& problem : showcase("doctors-round")) {
    const trace::Result& round = problem.runs.at(0).result;
    EXPECT_THAT(round.path, testing::IsSupersetOf(worlds::grid_of(*problem.world).goals));
    costs.push_back(round.cost);
  }
  ASSERT_EQ(costs.size(), 3U);
  EXPECT_GT(costs[0], costs[1]);
  EXPECT_GT(costs[1], costs[2]);
}

int dead_ends(const worlds::Grid& maze) {
  int count = 0;
  for (trace::Node cell = 0; cell < maze.cells.size(); ++cell) {
    if (!maze.is_wall(cell)) {
      const std::vector<trace::Node> sides{cell - 1, cell + 1, cell - maze.width,
                                           cell + maze.width};
      count += std::count_if(sides.begin(), sides.end(),
                             [&](trace::Node side) { return maze.is_wall(side); }) == 3
                   ? 1
                   : 0;
    }
  }
  return count;
}

TEST(Showcase, EachMazeHasItsOwnGrain) {
  std::map<std::string, int> ends;
  std::set<std::vector<std::uint8_t>> mazes;
  for (const trace::Problem& problem : showcase("mazes")) {
    const auto& maze = worlds::grid_of(*problem.world);
    EXPECT_FALSE(maze.carving.empty());
    ends[maze.generator] = dead_ends(maze);
    mazes.insert(maze.cells);
  }
  EXPECT_EQ(mazes.size(), 5U);
  EXPECT_GT(ends.at("prim"), 2 * ends.at("backtracker"));
}

TEST(Showcase, ABetterHeuristicSearchesLessForTheSameMoves) {
  const auto runs = showcase_results("eight-puzzle");
  for (const auto& [id, result] : runs) {
    EXPECT_EQ(result.optimal, true) << id;
  }
  EXPECT_GT(runs.at("misplaced").expanded, 3 * runs.at("manhattan").expanded);
  EXPECT_GT(runs.at("manhattan").expanded, 3 * runs.at("linear-conflict").expanded);
}

TEST(Showcase, IdaStarTradesTimeForMemory) {
  const auto runs = showcase_results("fifteen-puzzle");
  EXPECT_EQ(runs.at("idastar").moves, runs.at("astar").moves);
  EXPECT_GT(runs.at("idastar").expanded, 3 * runs.at("astar").expanded);
  EXPECT_LT(500 * runs.at("idastar").peak_memory, runs.at("astar").peak_memory);
}

TEST(Showcase, TheReadmesTilesAreAShortSearchAndADozenSlides) {
  const auto runs = showcase_results("sliding-tiles");
  EXPECT_EQ(runs.at("astar").moves, 12);
  EXPECT_LT(runs.at("astar").expanded, 50);
}

TEST(Showcase, EachUninformedSearchShowsItsStrengthOrItsFlaw) {
  std::map<std::string, trace::Result> runs;
  const std::vector<trace::Problem> problems = showcase("uninformed");
  for (const trace::Run& run : problems.at(0).runs) {
    runs[run.id] = run.result;
  }
  EXPECT_EQ(runs.at("tree").path, runs.at("bfs").path);
  EXPECT_GT(runs.at("tree").expanded, 2 * runs.at("bfs").expanded);
  EXPECT_EQ(runs.at("limited").outcome, trace::Outcome::gave_up);
  EXPECT_EQ(runs.at("iddfs").moves, 3);
  EXPECT_LT(problems[0].runs.back().result.cost, runs.at("bfs").cost);
  const std::vector<trace::Run>& on_tree = problems.at(1).runs;
  EXPECT_GT(on_tree.at(0).result.peak_memory, 5 * on_tree.at(1).result.peak_memory);
}

TEST(Showcase, GreedyAndAnInconsistentHeuristicBothPayMore) {
  const auto runs = showcase_results("informed");
  EXPECT_EQ(runs.at("greedy").cost, 450);
  EXPECT_EQ(runs.at("astar").cost, 418);
  const std::vector<trace::Run> trapped = showcase("informed").at(1).runs;
  EXPECT_EQ(trapped.at(0).result.cost, 6);
  EXPECT_EQ(trapped.at(1).result.cost, 5);
  EXPECT_EQ(trapped[1].result.expanded, trapped[0].result.expanded + 1);
}

TEST(Showcase, BellmanFordFinishesOnceAndFindsACycleOnce) {
  const std::vector<trace::Problem> problems = showcase("bellman-ford");
  EXPECT_EQ(problems.at(0).runs.at(0).result.distances.at(0), 2 * trace::unit_cost);
  EXPECT_EQ(problems.at(1).runs.at(0).result.outcome, trace::Outcome::negative_cycle);
}

}  // namespace
}  // namespace pathreel::test
