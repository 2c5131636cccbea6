#include <gmock/gmock.h>

#include <algorithm>

#include "base/text.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::study {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using Words = std::vector<std::string>;

// No field in these tests holds a comma.
Words csv_column(const std::string& csv, std::string_view name) {
  const std::vector<std::string_view> lines = split(trim(csv), '\n');
  const std::vector<std::string_view> header = split(lines[0], ',');
  const auto index = std::find(header.begin(), header.end(), name) - header.begin();
  Words column;
  for (std::size_t line = 1; line < lines.size(); ++line) {
    column.emplace_back(split(lines[line], ',').at(index));
  }
  return column;
}

std::vector<Words> all_but_times(const std::string& csv) {
  std::vector<Words> columns;
  for (const std::string_view name : split(split(csv, '\n')[0], ',')) {
    if (name != "time_ms") {
      columns.push_back(csv_column(csv, name));
      columns.back().emplace_back(name);
    }
  }
  return columns;
}

class StudyCommand : public testing::Test {
 protected:
  void SetUp() override {
    folder.write("city.yaml", "grid: {generator: city, size: 12}\nvideo: {size: 960x540}\n");
  }

  std::string printed(const Words& arguments) {
    const test::Finished finished = test::run_pathreel(arguments, folder.path());
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

  std::string refusal(Words arguments) {
    arguments.insert(arguments.begin(), {"study", "city.yaml"});
    const test::Finished finished = test::run_pathreel(arguments, folder.path());
    EXPECT_EQ(finished.status, 2);
    EXPECT_EQ(finished.out, "");
    return finished.err;
  }

  // The command under "To watch", turned from `render` into `run --csv`.
  std::string run_of_example(const std::string& listing) {
    std::string command = listing.substr(listing.find("pathreel render ") + 16);
    command.erase(command.rfind(" -o "));
    const test::Finished finished = test::execute(
        {"sh", "-c", shell_word(test::program_path().string()) + " run --csv " + command},
        folder.path());
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

  test::TempDir folder;
};

TEST_F(StudyCommand, RowsEqualThoseOfRunAtAnyThreadCount) {
  const auto expected =
      all_but_times(printed({"run", "city.yaml", "--csv", "--set", "sweep.seed=5..154"}));
  ASSERT_EQ(expected[0].size(), 150U * 4 + 1);
  for (const char* jobs : {"1", "2", "7"}) {
    EXPECT_EQ(all_but_times(printed({"study", "city.yaml", "--seeds=5..154", "--csv", "-j", jobs})),
              expected);
  }
  EXPECT_EQ(printed({"study", "city.yaml", "--json", "-j", "1"}),
            printed({"study", "city.yaml", "--json", "-j", "5"}));
}

TEST_F(StudyCommand, CountsAndNamesSeedsWithoutAPath) {
  const Words rough{"study",        "city.yaml", "--set", "grid.ensure_path=false",
                    "--algorithms", "astar",     "--set", "grid.obstacles=0.35"};
  Words as_csv = rough;
  as_csv.emplace_back("--csv");
  const Words outcomes = csv_column(printed(as_csv), "outcome");
  ASSERT_EQ(outcomes.size(), 100U);
  const auto first = std::find(outcomes.begin(), outcomes.end(), "no-path") - outcomes.begin() + 1;
  const auto count = std::count(outcomes.begin(), outcomes.end(), "no-path");
  EXPECT_THAT(printed(rough), HasSubstr("No path was found on " + std::to_string(count) +
                                        " of 100 seeds: " + std::to_string(first) + ", "));
}

TEST_F(StudyCommand, FindsTheBestSeedAndPrintsACommandThatGivesIt) {
  const std::string rows = printed({"study", "city.yaml", "--csv", "--set", "grid.size=9"});
  const Words expanded = csv_column(rows, "expanded");
  const Words costs = csv_column(rows, "cost");
  std::vector<std::pair<int, int>> matches;
  for (int seed = 1; seed <= 100; ++seed) {
    const int bfs = 4 * (seed - 1);
    if (10 * std::stoi(costs[bfs]) > 13 * std::stoi(costs[bfs + 3])) {
      matches.emplace_back(std::stoi(expanded[bfs + 3]) - std::stoi(expanded[bfs + 2]), seed);
    }
  }
  ASSERT_GT(matches.size(), 2U);
  const int best = std::min_element(matches.begin(), matches.end())->second;

  const std::string listing =
      printed({"study", "city.yaml", "--set", "grid.size=9", "--where",
               "bfs.cost > 1.3 * astar.cost", "--best", "dijkstra.expanded - astar.expanded"});
  EXPECT_THAT(listing, StartsWith(std::to_string(matches.size()) + " of 100 seeds match."));
  const std::string example = run_of_example(listing);
  EXPECT_THAT(csv_column(example, "seed"), testing::Each(std::to_string(best)));
  EXPECT_EQ(csv_column(example, "expanded"),
            Words(expanded.begin() + 4 * (best - 1), expanded.begin() + 4 * best));
}

TEST_F(StudyCommand, AClassCountsEachSeedOnceAndItsExampleCanBeRun) {
  folder.write("roster.csv", "name\nAda\nAlan\n");
  folder.write("class.yaml", R"(
title: "For {student}"
grid: {generator: city, size: 6}
algorithms: [astar]
class: {roster: roster.csv}
outputs: [{file: "{student}.pdf", show: worksheet}]
)");
  EXPECT_THAT(csv_column(printed({"study", "class.yaml", "--seeds=1..3", "--csv"}), "seed"),
              ElementsAre("1", "2", "3"));
  const std::string listing = printed({"study", "class.yaml", "--seeds=7..7", "--best=astar.cost"});
  EXPECT_THAT(csv_column(run_of_example(listing), "seed"), ElementsAre("7"));
}

TEST_F(StudyCommand, AnExampleOfAStudySceneKeepsItsWorldAndItsSweptValue) {
  folder.write("lesson.yaml", R"(grid: {generator: city}
scenes:
  - {show: card, text: Hello}
  - show: study
    seeds: 3..9
    grid: {obstacles: 0.1}
    algorithms: [{use: astar, weight: 2, id: keen}]
    sweep: {grid.size: [8, 14]}
outputs: [{file: growth.png, scene: 2}]
)");
  const Words query{"study", "lesson.yaml", "--best", "keen.expanded", "--top", "1"};
  Words as_csv = query;
  as_csv.emplace_back("--csv");
  const std::string row = printed(as_csv);
  EXPECT_THAT(csv_column(row, "grid.size"), ElementsAre("14"));
  const std::string example = run_of_example(printed(query));
  for (const char* column : {"seed", "id", "expanded", "cost"}) {
    EXPECT_EQ(csv_column(example, column), csv_column(row, column));
  }
}

TEST_F(StudyCommand, AnExampleIsTheSearchThatWasStudiedWhateverTheScenarioShows) {
  const std::string lesson = "scenes: [{title: A, show: card}, {grid: {size: 9}}]\n";
  const std::vector<std::pair<std::string, Words>> cases{
      {"show: worksheet\n", {}},
      {"", {"--set", "show=study"}},
      {lesson + "show: dashboard\n", {}},
      {lesson, {"--set", "scenes.2.grid.size=15"}},
      {lesson + "sweep: {scenes.2.grid.size: [7, 11]}\n", {}},
      {lesson + "sweep: {grid.size: [7, 11]}\n", {}},
  };
  for (const auto& [keys, flags] : cases) {
    folder.write("a.yaml", "grid: {generator: city}\nalgorithms: [astar]\n" + keys);
    Words query{"study", "a.yaml", "--seeds=1..9", "--best=astar.expanded", "--top=1"};
    query.insert(query.end(), flags.begin(), flags.end());
    const std::string example = run_of_example(printed(query));
    query.emplace_back("--csv");
    const std::string row = printed(query);
    for (const char* column : {"seed", "expanded", "cost"}) {
      EXPECT_EQ(csv_column(example, column), csv_column(row, column)) << keys;
    }
  }
}

TEST_F(StudyCommand, AnExampleLeavesBehindTheCuesOfAnotherSeed) {
  EXPECT_THAT(
      printed({"study", "city.yaml", "--best=astar.cost", "--set", "cues=[{at: 99, say: Hi}]"}),
      HasSubstr("--set cues=null --seed"));
}

TEST_F(StudyCommand, GivesASummaryForEachSweptValueAndIgnoresSweptSeeds) {
  const std::string json = printed({"study", "city.yaml", "--json", "--seeds", "1..4", "--set",
                                    "sweep={seed: 1..3, grid.size: [6, 9]}"});
  EXPECT_THAT(split(json, '\n'),
              ElementsAre(HasSubstr(R"("seeds": [1, 4], "swept": {"grid.size": 6}, "count": 4)"),
                          HasSubstr(R"("swept": {"grid.size": 9})"), ""));
}

TEST_F(StudyCommand, DrawsChartsAndContactSheets) {
  printed({"study", "city.yaml", "--seeds=1..9", "-o", "boxes.png", "-o", "boxes.pdf"});
  printed({"study", "city.yaml", "--seeds=1..9", "--set=sweep={grid.size: [6, 9]}", "-o", "g.svg"});
  printed({"study", "city.yaml", "--seeds=1..9", "--best", "dfs.cost", "-o", "sheet.png"});
  const std::string png_of_960_by_540("IHDR\0\0\x03\xc0\0\0\x02\x1c", 12);
  EXPECT_EQ(test::contents(folder / "boxes.png").substr(12, 12), png_of_960_by_540);
  EXPECT_EQ(test::contents(folder / "sheet.png").substr(12, 12), png_of_960_by_540);
  EXPECT_THAT(test::contents(folder / "boxes.pdf"), StartsWith("%PDF-"));
  EXPECT_THAT(test::contents(folder / "g.svg"), HasSubstr("<svg"));

  printed({"study", "city.yaml", "--where", "dfs.cost < 0", "-o", "none.png"});
  EXPECT_FALSE(std::filesystem::exists(folder / "none.png"));
}

TEST_F(StudyCommand, AStudySceneDrawsWhatTheCommandDraws) {
  printed({"study", "city.yaml", "--seeds", "1..20", "-o", "command.png"});
  printed({"render", "city.yaml", "--set", "show=study", "--set", "seeds=1..20", "-o", "s.png"});
  EXPECT_TRUE(test::contents(folder / "s.png") == test::contents(folder / "command.png"));
}

TEST_F(StudyCommand, KeepsALabelAsTextInASpreadsheet) {
  const std::string csv = printed({"study", "city.yaml", "--seeds=1..1", "--csv",
                                   "--set=algorithms=[{use: bfs, label: =1+1}]"});
  EXPECT_THAT(csv_column(csv, "label"), ElementsAre("'=1+1"));
}

TEST_F(StudyCommand, TakesAFolderUnderOneHeader) {
  folder.write("maze.yaml", "grid: {generator: prim}\nsweep: {grid.size: [7]}\n");
  const std::string csv = printed({"study", ".", "--seeds=1..2", "--csv", "--algorithms=bfs"});
  EXPECT_THAT(csv_column(csv, "name"), ElementsAre("city", "city", "maze", "maze"));
  EXPECT_THAT(csv_column(csv, "grid.size"), ElementsAre("", "", "7", "7"));
}

TEST_F(StudyCommand, TakesTheScenarioThatATraceHolds) {
  printed({"run", "city.yaml", "--trace", "city.trace.jsonl"});
  EXPECT_EQ(printed({"study", "city.trace.jsonl", "--json"}),
            printed({"study", "city.yaml", "--json"}));
}

TEST_F(StudyCommand, WarnsWhenTheSeedsChangeNothing) {
  folder.write("drawn.yaml", "grid:\n  map: |\n    S..G\n");
  EXPECT_THAT(test::run_pathreel({"study", "drawn.yaml"}, folder.path()).err,
              HasSubstr("the seeds give the same world, so nothing varies"));
}

TEST_F(StudyCommand, PointsAtAMistakeInAnExpression) {
  EXPECT_EQ(refusal({"--where", "dfs.cost > 2 * astar.cots"}),
            "--where:1:22: there is no figure 'cots'; did you mean 'cost'?\n"
            "  dfs.cost > 2 * astar.cots\n"
            "                       ^\n");
}

TEST_F(StudyCommand, RefusesBadFlagsBeforeItSearches) {
  EXPECT_THAT(refusal({"--seeds", "9..1"}),
              HasSubstr("--seeds cannot be '9..1'; write a rising range, as 1..1000\n"));
  EXPECT_THAT(refusal({"--seeds", "0..18446744073709551615"}),
              HasSubstr("a study takes at most 1,000,000,000 seeds; use fewer\n"));
  EXPECT_THAT(refusal({"--top", "3"}), HasSubstr("--top counts examples; add --where or --best\n"));
  EXPECT_THAT(refusal({"-o", "a.srt"}),
              HasSubstr("a study draws charts; use a .png, .svg, .pdf or video file\n"));
  EXPECT_THAT(refusal({"-o", "a.png", "--set=sweep={grid.size: [6, 9], grid.obstacles: [0, 0.1]}"}),
              HasSubstr("a chart shows growth against one swept key; fix the others with --set\n"));
}

TEST_F(StudyCommand, TakesEveryRowOfAScenFileWhateverItsMap) {
  folder.write("a.map", "type octile\nheight 1\nwidth 5\nmap\n.....\n");
  folder.write("b.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
  const std::string rows =
      "version 1\n0\ta.map\t5\t1\t3\t0\t1\t0\t2\n0\ta.map\t5\t1\t0\t0\t4\t0\t4\n"
      "0\tb.map\t3\t2\t0\t0\t2\t1\t3\n";
  folder.write("both.scen", rows);
  const std::string csv = printed({"study", "both.scen", "--algorithms", "astar", "--csv"});
  EXPECT_THAT(csv_column(csv, "cost"), ElementsAre("2", "4", "3"));
  EXPECT_THAT(csv_column(csv, "grid.row"), ElementsAre("1", "2", "3"));
  const std::string example = run_of_example(printed({"study", "both.scen", "--best=-astar.cost"}));
  EXPECT_THAT(csv_column(example, "cost"), Contains("2"));
}

TEST_F(StudyCommand, GivesTheListedLengthOfEveryMovingAiRow) {
  if (!test::data_dir()) {
    GTEST_SKIP() << "PATHREEL_TEST_DATA is not set";
  }
  const std::filesystem::path scen = *test::data_dir() / "movingai" / "den312d.map.scen";
  const Words costs =
      csv_column(printed({"study", scen.string(), "--algorithms", "astar", "--csv"}), "cost");
  const std::string text = test::contents(scen);
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  ASSERT_EQ(costs.size(), lines.size() - 1);
  for (std::size_t row = 0; row < costs.size(); ++row) {
    const double listed = parse_number(split_words(lines[row + 1]).back()).value();
    EXPECT_NEAR(std::stod(costs[row]), listed, listed * 1e-5) << "row " << row + 1;
  }
}

TEST_F(StudyCommand, TheDashboardShowcaseRewardsGreed) {
  const std::string file = (test::source_dir() / "scenarios/showcase/dashboard.yaml").string();
  const Words coins = csv_column(printed({"run", file, "--csv"}), "coins");
  ASSERT_EQ(coins.size(), 7U);
  EXPECT_LT(std::stoi(coins[4]), std::stoi(coins[5]));
  EXPECT_LT(std::stoi(coins[5]), std::stoi(coins[6]));
  EXPECT_THAT(printed({"run", file}), HasSubstr("Best score              A* greed 100\n"));
}

}  // namespace
}  // namespace pathreel::study
