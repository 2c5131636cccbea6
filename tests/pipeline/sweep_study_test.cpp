#include <string>
#include <variant>
#include <vector>

#include "analysis/study/study_plots.hpp"
#include "analysis/study/study_totals.hpp"
#include "pipeline/study_plan.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

/// Two lists of problems on an open 5 × 3 map, with three rows and with two.
class SweptStudy : public Workplace {
 protected:
  void SetUp() override {
    folder.write("m.map", "type octile\nheight 3\nwidth 5\nmap\n.....\n.....\n.....\n");
    const auto row = [](const std::string& x) {
      return "0\tm.map\t5\t3\t0\t1\t" + x + "\t1\t" + x + '\n';
    };
    folder.write("a.scen", "version 1\n" + row("2") + row("3") + row("4"));
    folder.write("b.scen", "version 1\n" + row("3") + row("4"));
  }

  story::ChartData chart_of(const std::string& sweep) {
    const pipeline::StudyPlan plan = pipeline::plan_study(
        {folder / "a.scen"}, {.sets = {sweep}, .algorithms = "dijkstra,astar"}, std::nullopt);
    std::vector<study::StudyTotals> studies;
    for (const study::WorldSet& world_set : plan.world_sets) {
      studies.push_back(study::add_up_trials(world_set, 1, [](const study::Trial& /*trial*/) {}));
    }
    Notices unheard;
    return study::study_plots(studies, {}, unheard);
  }
};

TEST_F(SweptStudy, RunsEachRowOnce) {
  const std::string line = "pathreel study a.scen --algorithms astar --set sweep.grid.row=1..3";
  EXPECT_EQ(succeed(line + " --csv | cut -d, -f8"), "cost\n2\n3\n4\n");
  EXPECT_THAT(succeed(line), Not(HasSubstr("±")));
  const story::ChartData chart = chart_of("sweep.grid.row=1..3");
  EXPECT_THAT(chart.subtitle, ::testing::EndsWith(" · one run each"));
  const auto& growth = std::get<story::GrowthData>(chart.charts);
  EXPECT_FALSE(growth.joined);
  EXPECT_THAT(growth.findings, ::testing::Each(StartsWith("At every value, ")));
  EXPECT_EQ(growth.findings.size(), 2U);
}

TEST_F(SweptStudy, CountsTheRowsOfAllFilesAndJoinsOnlyAScale) {
  const story::ChartData files = chart_of("sweep.grid.file=[a.scen, b.scen]");
  EXPECT_THAT(files.subtitle, ::testing::EndsWith(" · 5 rows in all"));
  EXPECT_FALSE(std::get<story::GrowthData>(files.charts).joined);
  const story::ChartData weights = chart_of("sweep.algorithms.astar.weight=[1, 2]");
  EXPECT_THAT(weights.subtitle, ::testing::EndsWith(" · rows 1 to 3 each"));
  EXPECT_TRUE(std::get<story::GrowthData>(weights.charts).joined);
}

TEST_F(SweptStudy, AnEmptyTitleOrSubtitleLeavesNone) {
  const auto words = [&](const std::string& flags) {
    return succeed("pathreel study a.scen --set sweep.grid.row=1..2 --set video.size=960x540 " +
                   flags + " -o a.pdf > /dev/null && pdftotext a.pdf -");
  };
  EXPECT_THAT(words("--set subtitle= --set title=Mine"), StartsWith("Mine\n"));
  EXPECT_THAT(words("--set subtitle= --set title="), Not(HasSubstr("By grid row")));
  succeed("pathreel study a.scen --set sweep.grid.row=1..2 --set video.size=960x540 -o a.png");
  succeed(
      "pathreel study a.scen --set sweep.grid.row=1..2 --set video.size=960x540 --set title= -o "
      "b.png");
  EXPECT_NE(contents(folder / "a.png"), contents(folder / "b.png"));
}

}  // namespace
}  // namespace pathreel::test
