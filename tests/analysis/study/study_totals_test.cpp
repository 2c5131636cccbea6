#include <gmock/gmock.h>

#include "analysis/study/findings.hpp"
#include "analysis/study/study_plots.hpp"
#include "analysis/study/study_report.hpp"
#include "base/text.hpp"
#include "support/results.hpp"

namespace pathreel::study {
namespace {

using test::run_with_path;
using test::run_without_path;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Lineups = std::vector<std::vector<trace::Run>>;

WorldSet two_entries(std::uint64_t seeds, stats::Swept swept = {}) {
  return {{"city", 1, std::move(swept)},
          {{"dijkstra", "Dijkstra", "dijkstra"}, {"astar", "A*", "astar"}},
          Numbering::seed,
          {1, seeds}};
}

StudyTotals totals_of(const WorldSet& world_set, const Lineups& lineups) {
  StudyTotals totals(world_set);
  for (std::size_t i = 0; i < lineups.size(); ++i) {
    totals.add({i + 1, lineups[i], stats::Scope::terrain, "cell"});
  }
  return totals;
}

Lineups expanding(const std::vector<int>& dijkstra, const std::vector<int>& astar) {
  Lineups lineups;
  for (std::size_t i = 0; i < dijkstra.size(); ++i) {
    lineups.push_back({run_with_path("", dijkstra[i], 9, 9), run_with_path("", astar[i], 9, 9)});
  }
  return lineups;
}

std::vector<std::string> findings_of(const Lineups& lineups) {
  const WorldSet world_set = two_entries(lineups.size());
  const StudyTotals totals = totals_of(world_set, lineups);
  std::vector<std::string> sentences = caveats(totals);
  for (const PairedComparison& comparison : all_comparisons(totals)) {
    sentences.push_back(in_words(totals, comparison));
  }
  return sentences;
}

story::ChartData usual_plots(std::span<const StudyTotals> studies) {
  Notices unheard;
  return study_plots(studies, {}, unheard);
}

TEST(Findings, StateADifferenceWithItsInterval) {
  // SciPy gives a ratio of 0.8786, from 0.7979 to 0.9592.
  EXPECT_THAT(
      findings_of(expanding({323, 300, 318, 260, 322, 305}, {301, 250, 280, 190, 310, 275})),
      ElementsAre("A* expands 12% fewer cells than Dijkstra (4.1% to 20%)",
                  "Dijkstra and A* find equally cheap paths every time"));
}

TEST(Findings, ClaimNothingThatChanceCouldExplain) {
  EXPECT_EQ(findings_of(expanding({300, 200, 250}, {200, 290, 240}))[0],
            "A* and Dijkstra show no clear difference in cells expanded");
}

TEST(Findings, GiveNoIntervalForOneSeed) {
  EXPECT_EQ(findings_of(expanding({200}, {150}))[0], "A* expands 25% fewer cells than Dijkstra");
}

TEST(Findings, CountSeedsWithoutAPathAndLeaveBudgetStopsOutOfComparisons) {
  Lineups lineups = expanding({200, 200}, {100, 100});
  lineups[1][0].result.outcome = trace::Outcome::budget;
  lineups[1][0].result.expanded = 1;
  lineups.push_back({run_without_path("", 20), run_without_path("", 10)});
  EXPECT_THAT(findings_of(lineups),
              ElementsAre("No path was found on 1 of 3 seeds: 3.",
                          "Dijkstra stopped at its budget on 1 seed.",
                          "A* expands 50% fewer cells than Dijkstra",
                          "Dijkstra and A* find equally cheap paths every time"));
}

TEST(StudyTotals, HasNullsAndDashesWhenNoSeedHasAPath) {
  const WorldSet world_set = two_entries(7);
  const StudyTotals totals =
      totals_of(world_set, Lineups(7, {run_without_path("", 6), run_without_path("", 6)}));
  const std::string json = study_json(totals, nullptr);
  EXPECT_THAT(json, HasSubstr(R"("no_path": {"count": 7, "first": [1, 2, 3, 4, 5, 6, 7]})"));
  EXPECT_THAT(json, HasSubstr(R"("cost": {"count": 0, "mean": null, "median": null, "sd": null, )"
                              R"("iqr": null, "skewness": null, "interval": null, )"));
  const std::string table = study_table(totals, false);
  EXPECT_THAT(table, HasSubstr("No path was found on 7 of 7 seeds: 1, 2, 3, 4, 5 and 2 more.\n"));
  EXPECT_THAT(lower(json + table), Not(HasSubstr("nan")));
}

TEST(StudyData, PutSweptNumbersInOrderAndOtherValuesAsTheyCame) {
  const auto stops_for = [](const std::string& first, const std::string& second) {
    const std::vector world_sets{two_entries(1, {{"key", first}}),
                                 two_entries(1, {{"key", second}})};
    const std::vector studies{totals_of(world_sets[0], expanding({400}, {40})),
                              totals_of(world_sets[1], expanding({100}, {10}))};
    const auto growth = std::get<story::GrowthData>(usual_plots(studies).charts);
    return std::vector{growth.stops[0].at, growth.stops[1].at, growth.plots[0].curves[1][0]->mean};
  };
  EXPECT_THAT(stops_for("40", "10"), ElementsAre(10, 40, 10));
  EXPECT_THAT(stops_for("prim", "caves"), ElementsAre(0, 1, 40));
}

TEST(StudyData, NameAnEntryWithoutItsSweptValue) {
  const auto figures_beside = [](const std::string& first) {
    std::vector<WorldSet> world_sets;
    for (const std::string greed : {"20", "70"}) {
      world_sets.push_back(
          {{"city", 1, {{"algorithms.keen.greed", greed}}},
           {{"first", first, "astar"}, {"keen", "A* (greed " + greed + ")", "astar"}},
           Numbering::seed,
           {1, 1}});
    }
    return usual_plots(std::vector{totals_of(world_sets[0], expanding({400}, {40})),
                                   totals_of(world_sets[1], expanding({100}, {10}))});
  };
  EXPECT_THAT(figures_beside("Dijkstra").entries, ElementsAre("Dijkstra", "A*"));
  EXPECT_THAT(figures_beside("A*").entries, ElementsAre("A*", "keen"));
  EXPECT_THAT(figures_beside("A*").subtitle, testing::StartsWith("By keen greed"));
}

TEST(Finder, TakesRoundingForATie) {
  const WorldSet world_set = two_entries(2);
  Finder finder(world_set, {std::nullopt, "dijkstra.cost - astar.cost", 2});
  ASSERT_LT(0.3 - 0.1, 0.4 - 0.2);
  finder.add({1, {run_with_path("", 9, 9, 0.3), run_with_path("", 9, 9, 0.1)}});
  finder.add({2, {run_with_path("", 9, 9, 0.4), run_with_path("", 9, 9, 0.2)}});
  EXPECT_EQ(best_examples(std::span(&finder, 1), 2).front().number, 1U);
}

TEST(Finder, KeepsTheBestMatchesAndBreaksTiesBySeed) {
  const WorldSet world_set = two_entries(6);
  Finder finder(world_set, {"astar.cost > 0 and astar.expanded < 90",
                            "dijkstra.expanded - astar.expanded", 3});
  Lineups lineups = expanding({100, 100, 100, 100, 900}, {80, 50, 80, 10, 95});
  lineups.push_back({run_without_path("", 600), run_without_path("", 6)});
  for (std::size_t i = 0; i < lineups.size(); ++i) {
    finder.add({i + 1, lineups[i]});
  }
  EXPECT_EQ(
      examples_table(std::span(&finder, 1), {"", "", 3}, false),
      R"(4 of 6 seeds match. On 1 an expression has no value, for want of a path or a divisor. The best 3:

        --best  astar.cost  astar.expanded  dijkstra.expanded
seed 4      90           9              10                100
seed 2      50           9              50                100
seed 1      20           9              80                100
)");
}

}  // namespace
}  // namespace pathreel::study
