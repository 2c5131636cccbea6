#include "analysis/stats/run_report.hpp"

#include <gmock/gmock.h>

#include "analysis/stats/dashboard.hpp"
#include "base/text.hpp"
#include "support/results.hpp"

namespace pathreel::stats {
namespace {

using test::grid_with_coins;
using test::run_with_path;
using test::run_without_path;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

trace::Problem city_race() {
  trace::Problem problem{
      trace::share(grid_with_coins(0)),
      {run_with_path("BFS", 323, 34, 99), run_with_path("DFS", 178, 84, 245),
       run_with_path("Dijkstra", 323, 34, 85), run_with_path("A*", 301, 34, 85)}};
  for (trace::Run& run : problem.runs) {
    run.result.optimal = run.result.cost == 85;
    run.result.best_cost = 85;
  }
  return problem;
}

story::DashboardData dashboard_of(const trace::Problem& problem) {
  return dashboard(rated_runs_of(problem), std::vector<std::string>(problem.runs.size()));
}

TEST(RunTable, ShowsTheDashboardsFigures) {
  EXPECT_EQ(run_table({"race", 42}, city_race(), false), R"(race · 20 × 20 city · seed 42

                        Peak    Peak
          Expanded  frontier  memory  Moves   Cost  Penalty  Efficiency   Result
BFS            323        32     324     34     99       65        9.3%     +16%
DFS            178        17     179     84    245      161        6.8%    +188%
Dijkstra       323        32     324     34     85       51       10.8%  optimal
A*             301        30     302     34     85       51       11.6%  optimal
────────────────────────────────────────────────────────────────────────────────
Mean         281.3      27.8   282.3   46.5  128.5     82.0        9.6%
Median       312.0      31.0   313.0   34.0   92.0     58.0       10.1%
Std dev       69.6       7.2    69.6   25.0   77.9     53.1        2.1%
IQR           52.8       5.3    52.8   12.5   50.5     38.0        2.4%

Fewest expansions       DFS
Cheapest path           Dijkstra and A*
Most efficient          A*
)");
}

TEST(RunTable, HasNoStatisticsOfTwoEntries) {
  trace::Problem problem = city_race();
  problem.runs.erase(problem.runs.begin(), problem.runs.begin() + 2);
  EXPECT_EQ(run_table({"race", 42}, problem, false), R"(race · 20 × 20 city · seed 42

                        Peak    Peak
          Expanded  frontier  memory  Moves  Cost  Penalty  Efficiency   Result
Dijkstra       323        32     324     34    85       51       10.8%  optimal
A*             301        30     302     34    85       51       11.6%  optimal

Fewest expansions       A*
Cheapest path           Dijkstra and A*
Most efficient          A*
)");
  EXPECT_THAT(run_json({"race"}, problem), HasSubstr(R"("expanded": {"count": 2, "mean": 312, )"));
}

TEST(RunTable, FitsATerminalAndPutsNoControlCodesOnIt) {
  trace::Problem problem{trace::share(grid_with_coins(9)), {}};
  for (int i = 0; i < 16; ++i) {
    problem.runs.push_back(run_with_path("\x1b[31m a very long\nlabel, longer than any column",
                                         500'000'000 + i, 1'000'000, 2'000'000.5, 3));
  }
  const std::string table = run_table({"race"}, problem, false);
  for (const std::string_view line : split(table, '\n')) {
    EXPECT_LE(count_characters(line), 100U) << line;
  }
  EXPECT_THAT(table, HasSubstr("Efficiency"));
  EXPECT_THAT(table, Not(HasSubstr("\x1b")));
  EXPECT_THAT(run_table({"race"}, problem, true), HasSubstr("\x1b[1mExpanded\x1b[0m"));
}

TEST(RunJson, GivesTheWorldsEndsAndEachRun) {
  trace::Problem problem = city_race();
  problem.runs[0].result.path = {21, 41};
  const std::string json = run_json({"race", 42, {{"seed", "42"}, {"grid.size", "20"}}}, problem);
  EXPECT_THAT(json, testing::StartsWith(
                        R"({"name": "race", "seed": 42, "swept": {"grid.size": 20}, )"
                        R"("start": [1, 1], "goal": [18, 18], "width": 20, "height": 20, "runs": [)"
                        R"({"id": "BFS", "algorithm": "bfs", "label": "BFS", "outcome": "found", )"
                        R"("moves": 34, "cost": 99, "optimal": false, "expanded": 323, )"));
  EXPECT_THAT(json, HasSubstr(R"("path": [[1, 1], [1, 2]]})"));
  EXPECT_THAT(json, HasSubstr(R"("expanded": {"count": 4, "mean": 281.25, "median": 312, )"
                              R"("sd": 69.610224345, "iqr": 52.75, "skewness": -1.872611139})"));
  EXPECT_THAT(json, HasSubstr(R"("cheapest_path": ["Dijkstra", "A*"], "most_coins": [])"));
  EXPECT_THAT(json, testing::EndsWith(R"("r": -0.978981392, "slope": -1.096221645, )"
                                      "\"intercept\": 436.812337696}}\n"));
}

TEST(RunJson, HasNullWhereThereIsNoPath) {
  const std::string json =
      run_json({"cut"}, {trace::share(grid_with_coins(0)), {run_without_path("BFS", 6)}});
  EXPECT_THAT(json, HasSubstr(R"("outcome": "no-path", "moves": null, "cost": null, )"));
  EXPECT_THAT(json, HasSubstr(R"("score": null)"));
  EXPECT_THAT(json, HasSubstr(R"("r": null, "slope": null, "intercept": null)"));
  EXPECT_THAT(json, Not(HasSubstr("nan")));
}

TEST(RunJson, HasNullForWhatATraceWithoutPushesDoesNotTell) {
  trace::Run run = run_with_path("mine", 30, 9, 9);
  run.result.peak_frontier = 0;
  const std::string json = run_json({"mine"}, {trace::share(grid_with_coins(0)), {run}});
  EXPECT_THAT(json, HasSubstr(R"("expanded": 30, "generated": null, "peak_frontier": null, )"));
  EXPECT_THAT(json, HasSubstr(R"("peak_memory": null)"));
}

TEST(RunCsv, KeepsLabelsAsTextAndNumbersAsNumbers) {
  const Origin origin{"a,b", 7, {{"seed", "7"}, {"grid.goal", "[-2, -2]"}, {"x", "-2"}}};
  RunCsv csv;
  csv.add_columns(origin.swept);
  EXPECT_EQ(csv.header(),
            "name,seed,id,algorithm,label,outcome,moves,cost,optimal,expanded,generated,"
            "peak_frontier,coins,score,time_ms,peak_memory,penalty,efficiency,grid.goal,x\n");
  std::vector runs{run_with_path("=1+1", 20, 4, 5.5), run_without_path("b", 6)};
  runs[0].id = "a";
  EXPECT_EQ(csv.rows(origin, runs),
            "\"a,b\",7,a,bfs,'=1+1,found,4,5.5,,20,21,2,0,-5.5,,21,1.5,0.25,\"[-2, -2]\",-2\n"
            "\"a,b\",7,b,bfs,b,no-path,,,,6,7,1,0,,,7,,,\"[-2, -2]\",-2\n");
}

TEST(Dashboard, SharesABadgeOnATieAndGivesNoneWithoutAPath) {
  const story::DashboardData figures =
      dashboard_of({trace::share(grid_with_coins(8)),
                    {run_without_path("a", 3), run_with_path("b", 50, 9, 20, 2),
                     run_with_path("c", 50, 19, 30, 2), run_with_path("d", 90, 9, 9)}});
  ASSERT_EQ(figures.badges.size(), 5U);
  EXPECT_THAT(figures.badges[0].winners, ElementsAre(1, 2));
  EXPECT_THAT(figures.badges[1].winners, ElementsAre(3));
  EXPECT_THAT(figures.badges[2].winners, ElementsAre(1, 2));
  EXPECT_THAT(figures.badges[3].winners, ElementsAre(1));
  EXPECT_THAT(figures.badges[4].winners, ElementsAre(3));
  EXPECT_EQ(figures.scatter.title, "Score against expanded");
  EXPECT_EQ(figures.scatter.dots.size(), 3U);
  EXPECT_EQ(figures.scatter.dots[0].y, 180);
}

TEST(Dashboard, RescalesTheRadarAcrossTheLineup) {
  const story::DashboardData figures =
      dashboard_of({trace::share(grid_with_coins(8)),
                    {run_with_path("a", 10, 9, 9, 0), run_with_path("b", 10, 9, 18, 1),
                     run_with_path("c", 10, 9, 36, 4), run_without_path("d", 5)}});
  EXPECT_THAT(figures.radar[0].shares, ElementsAre(1, 1.0 / 3, 0, std::nullopt));
  EXPECT_THAT(figures.radar[1].shares, ElementsAre(0, 0.25, 1, std::nullopt));
  EXPECT_THAT(figures.radar[2].shares, ElementsAre(1, 1.0 / 3, 0, std::nullopt));
}

TEST(Dashboard, GivesOneRunNoBadgeAndNoStatistics) {
  const story::DashboardData figures =
      dashboard_of({trace::share(grid_with_coins(0)), {run_with_path("a", 40, 9, 9)}});
  EXPECT_THAT(figures.badges, IsEmpty());
  EXPECT_FALSE(figures.table.rows[0].cells[0].best);
  EXPECT_THAT(figures.table.summary, IsEmpty());
  EXPECT_THAT(figures.radar, IsEmpty());
}

TEST(Dashboard, FitsNoLineToTwoPaths) {
  const story::DashboardData figures = dashboard_of(
      {trace::share(grid_with_coins(0)),
       {run_with_path("a", 40, 9, 9), run_with_path("b", 30, 9, 12), run_without_path("c", 5)}});
  EXPECT_EQ(figures.scatter.note, "");
  EXPECT_FALSE(figures.scatter.line);
}

TEST(Dashboard, ShowsSkewnessAndALineFromSevenEntriesAndNoRadarWithoutCoins) {
  trace::Problem problem{trace::share(grid_with_coins(0)), {}};
  for (int count = 1; count <= 7; ++count) {
    problem.runs.push_back(run_with_path(std::to_string(count), 10 * count * count, 9, 20 - count));
    const story::DashboardData figures = dashboard_of(problem);
    EXPECT_EQ(figures.table.summary.size(), count < 3 ? 0U : count < 7 ? 4U : 5U);
    EXPECT_EQ(figures.scatter.line.has_value(), count == 7);
    EXPECT_EQ(figures.scatter.note.empty(), count < 7);
    EXPECT_THAT(figures.radar, IsEmpty());
  }
}

TEST(Dashboard, KeepsTheEfficiencyOfASearchThatJumpsAtOneHundredPercent) {
  const story::DashboardData figures =
      dashboard_of({trace::share(grid_with_coins(0)), {run_with_path("JPS", 3, 40, 40)}});
  EXPECT_EQ(figures.table.rows[0].cells.back().text, "100.0%");
}

TEST(Dashboard, GivesNoBadgeForCoinsThatNobodyTook) {
  const story::DashboardData figures =
      dashboard_of({trace::share(grid_with_coins(3)),
                    {run_with_path("a", 40, 9, 9), run_with_path("b", 30, 9, 9)}});
  EXPECT_EQ(figures.badges[2].title, "Most coins");
  EXPECT_THAT(figures.badges[2].winners, IsEmpty());
}

}  // namespace
}  // namespace pathreel::stats
