#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "layouts/paper/paper_pages.hpp"
#include "search/lineup.hpp"
#include "support/files.hpp"
#include "support/layout_check.hpp"
#include "support/lesson.hpp"
#include "support/matchers.hpp"
#include "views/view_kinds.hpp"
#include "views/worksheet_rules.hpp"

namespace pathreel::test {
namespace {

/// Pages that are free of faults in their layout.
class Paper : public Lesson {
 public:
  Paper(const std::string& yaml, const std::string& show, int least_type = 18)
      : Lesson(yaml + "\noutputs: [{file: a.pdf, show: " + show + "}]\n") {
    static canvas::Typesetter type;
    pages = paint::paint_pages(trace, output, timeline(), type);
    for (const canvas::Picture& page : pages) {
      EXPECT_THAT(layout_faults(page, type, least_type), IsEmpty()) << yaml;
      std::ranges::copy(texts_of(page), std::back_inserter(texts));
    }
  }

  [[nodiscard]] std::vector<std::string> starting(const std::string& start) const {
    std::vector<std::string> found;
    std::copy_if(texts.begin(), texts.end(), std::back_inserter(found),
                 [&](const std::string& text) { return text.starts_with(start); });
    return found;
  }
  [[nodiscard]] bool has_row(const std::vector<std::string>& cells) const {
    return std::search(texts.begin(), texts.end(), cells.begin(), cells.end()) != texts.end();
  }

  std::vector<canvas::Picture> pages;
  std::vector<std::string> texts;
};

const std::string paper_city = "seed: 3\ngrid: {generator: city, size: 8}\n";

TEST(Handout, ShowsTheChosenStepsWithTheirCaptionsOnWhiteA4) {
  Paper paper(paper_city + "algorithms: [astar]", "handout, at: [2, 5, 9]");
  EXPECT_THAT(paper.starting("Step "), ElementsAre("Step 2", "Step 5", "Step 9"));
  EXPECT_THAT(paper.texts, Contains(paper.at_step(5).panels[0].caption));
  EXPECT_THAT(paper.texts, Contains(HasSubstr("take lowest")));
  const canvas::Picture& page = paper.pages.front();
  EXPECT_EQ(std::lround(page.size.width * paint::page_points_per_pixel / 72 * 25.4), 210);
  EXPECT_EQ(std::lround(page.size.height * paint::page_points_per_pixel / 72 * 25.4), 297);
  EXPECT_EQ(page.background, rgb(0xffffff));
}

TEST(Handout, ChoosesTheEndsAndTheStepsThatCuesRemarkOn) {
  Paper paper(paper_city + "algorithms: [astar]\ncues: [{at: 4, say: 'f < g & h'}]", "handout");
  const std::vector<std::string> steps = paper.starting("Step ");
  EXPECT_EQ(steps.front(), "Step 1");
  EXPECT_THAT(steps, Contains("Step 4"));
  EXPECT_EQ(steps.back(), fmt::format("Step {}", paper.run().result.expanded));
  EXPECT_THAT(paper.texts, Contains("f < g & h"));
}

TEST(Handout, DoesNotLeaveOutALoneStep) {
  EXPECT_THAT(Paper("grid: {map: S....G}\nalgorithms: [bfs]", "handout").starting("Step "),
              ElementsAre("Step 1", "Step 2", "Step 3", "Step 4", "Step 5", "Step 6"));
}

TEST(Handout, ShowsTheWholeMapOrSaysThatItIsAPart) {
  for (const Size size : {Size{14, 7}, Size{12, 12}, Size{20, 20}, Size{8, 30}, Size{28, 14},
                          Size{60, 10}, Size{50, 50}}) {
    const Paper paper(fmt::format("grid: {{generator: city, size: [{}, {}]}}\nalgorithms: [astar]",
                                  size.width, size.height),
                      "handout, at: [3, end]", paint::least_paper_text);
    std::vector<Size> shown;
    for (const canvas::Picture& page : paper.pages) {
      for (const canvas::Item& item : page.items) {
        if (const auto* map = std::get_if<canvas::Tiles>(&item.shape)) {
          shown.push_back({map->columns, map->rows});
        }
      }
    }
    const bool whole = size.width < 50;
    ASSERT_EQ(shown.size(), 2U);
    EXPECT_EQ(shown[0] == size, whole) << size.width;
    EXPECT_EQ(shown[1], size) << size.width;
    EXPECT_EQ(paper.starting("This is part of a ").size(), whole ? 0U : 1U) << size.width;
    EXPECT_EQ(paper.starting("Frontier: ").size(), 2U) << size.width;
  }
}

TEST(Handout, FitsFiveStepsOfAStreetMapOnTwoPages) {
  const Paper paper("graph: {file: '" + (source_dir() / "scenarios/features/harbour.osm").string() +
                        "', start: 20, goal: 17}\nalgorithms: [dijkstra]",
                    "handout", paint::least_paper_text);
  EXPECT_EQ(paper.starting("Step ").size(), 5U);
  EXPECT_EQ(paper.pages.size(), 2U);
}

TEST(Handout, NamesTheTerrain) {
  for (const char* show : {"handout", "worksheet"}) {
    const Paper paper("grid: {legend: {s: {cost: 9, name: sand}}, map: S.s.G}", show);
    EXPECT_THAT(paper.texts, Contains("Sand: cost 9")) << show;
  }
}

TEST(Handout, TakesAnyLineupAndPuzzles) {
  EXPECT_EQ(Paper(paper_city, "handout").starting("Dijkstra").size(), 3U);
  EXPECT_THAT(Paper(paper_city + "algorithms: [bfs, astar]", "handout").texts,
              Contains("Step 1 · A*"));
  EXPECT_EQ(Paper("puzzle: {size: 3, shuffle: 9}\nalgorithms: [astar]", "handout")
                .starting("Step ")
                .size(),
            5U);
}

TEST(Key, HasTheTracesStepsForEveryAlgorithm) {
  for (const search::AlgorithmInfo& algorithm : search::algorithms("grid")) {
    const bool flat = algorithm.name == "jps" || algorithm.name == "theta";
    Paper key(fmt::format("seed: 4\ngrid: {{generator: {}, size: 9, diagonal: {}}}\n"
                          "algorithms: [{}]\nsteps: 1..40",
                          flat ? "caves" : "city", flat ? "no-cut" : "never", algorithm.name),
              "key");
    const auto& order = key.run().method.order;
    const bool by_h_alone =
        algorithm.name == "beam" || (!order.empty() && order.front() == trace::SortKey::h);
    const std::vector<trace::Event> all = expansions(key.run());
    for (std::size_t step = 1; step <= std::min<std::size_t>(40, all.size()); ++step) {
      const trace::Event& event = all[step - 1];
      const auto number = [](trace::Cost cost) {
        return fmt::format("{}", std::round(trace::to_number(cost) * 100) / 100);
      };
      std::vector<std::string> row{std::to_string(step), cell_name(key.grid(), event.node),
                                   number(event.g)};
      if (event.h != trace::unknown_cost) {
        row.push_back(number(event.h));
      }
      if (event.h != trace::unknown_cost && !by_h_alone) {
        row.push_back(number(event.g + event.h));
      }
      EXPECT_TRUE(key.has_row(row)) << algorithm.name << " at step " << step;
    }
  }
}

TEST(Key, MarksImprovementsAndGivesTheResult) {
  Paper key(R"(grid: {map: "S2.\n.9.\n..G", diagonal: always}
algorithms: [dijkstra])",
            "key");
  EXPECT_THAT(key.texts, Contains(HasSubstr("(1,\u00a01)\u00a010*")));
  EXPECT_THAT(key.texts, Contains(HasSubstr("There is a path.    Moves: 3    Cost: 3.41")));
}

TEST(Key, KeepsABoardsValueApartFromItsTiles) {
  Paper key("puzzle: {tiles: 1 2 3 / 4 5 6 / 0 7 8}\nalgorithms: [astar]", "key");
  EXPECT_THAT(key.texts, Contains("123/_56/478\u00a0(4);  123/456/7_8\u00a0(2)"));
}

TEST(Worksheet, GivesOneExampleRowAndNoOtherAnswer) {
  Paper sheet(paper_city + "algorithms: [astar]", "worksheet");
  const std::vector<trace::Event> all = expansions(sheet.run());
  EXPECT_TRUE(sheet.has_row({"1", "(1, 1)", "0"}));
  EXPECT_TRUE(sheet.has_row({"2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"}));
  EXPECT_THAT(sheet.texts, Not(Contains(HasSubstr(cell_name(sheet.grid(), all[1].node)))));
  EXPECT_EQ(sheet.pages.size(), 1U);
}

TEST(Worksheet, ExplainsOnlyTheMarksThatItShows) {
  const std::string yaml = paper_city + "algorithms: [astar]\n";
  EXPECT_THAT(Paper(yaml, "worksheet").texts,
              testing::AllOf(Contains("Frontier"), Not(Contains("Current"))));
  EXPECT_THAT(Paper(yaml + "steps: 4..9", "worksheet").texts, Contains("Current"));
  EXPECT_THAT(Paper("puzzle: {shuffle: 6}\nalgorithms: [astar]", "worksheet").texts,
              testing::AllOf(Contains("+1"), Contains(HasSubstr("moves from home"))));
}

TEST(Worksheet, LowersItsBlankRowsToKeepToOnePage) {
  const Paper paper(
      "language: de\npaper: letter\npuzzle: {tiles: [[1, 6, 2], [4, 0, 3], [7, 5, 8]]}\n"
      "algorithms: [astar]",
      "worksheet");
  EXPECT_EQ(paper.pages.size(), 1U);
}

TEST(Worksheet, DoesNotGiveAwayHowLongTheSearchIs) {
  const auto words = [](const std::string& order) {
    return Paper(
        "grid: {generator: empty, size: 5, start: [2, 2], goal: [2, 1]}\n"
        "algorithms: [{use: dfs, order: [" +
            order + "]}]\nsteps: 1..9",
        "worksheet");
  };
  const Paper quick = words("down, left, right, up");
  const Paper slow = words("up, down, left, right");
  ASSERT_LT(quick.run().result.expanded, 9);
  ASSERT_GT(slow.run().result.expanded, 9);
  for (const Paper* sheet : {&quick, &slow}) {
    EXPECT_THAT(sheet->starting("Carry out steps 1 to 9 "),
                ElementsAre(HasSubstr("Is there a path?")));
    EXPECT_TRUE(sheet->has_row({"7", "8", "9"}));
    EXPECT_THAT(sheet->starting("Expansion order"), IsEmpty());
  }
}

TEST(Worksheet, StatesTheGoalsTheChangesAndTheGuardsRounds) {
  const auto says = [](const std::string& keys, const std::string& rule) {
    EXPECT_THAT(
        Paper("grid: {generator: empty, size: 5, start: [0, 0], " + keys + "}\nalgorithms: [bfs]",
              "worksheet")
            .texts,
        Contains(HasSubstr(rule)));
  };
  says("goals: [[4, 0], [0, 3]]", "the goals are (4, 0) and (0, 3).");
  says("goals: [[4, 0], [0, 3]], goal_order: nearest", "the goal left that is cheapest to reach.");
  says("changes: [{after: 2, wall: [3, 3]}]", "After 2 turns, (3, 3) becomes a wall.");
  says("guards: [{patrol: [[2, 2], [3, 2]]}]", "A guard walks (2, 2) and (3, 2), one cell a turn");
}

TEST(Worksheet, StatesTheOrderOfNeighboursAndTiesInForce) {
  Paper sheet(R"(grid: {generator: empty, size: 7, start: [3, 3]}
algorithms: [{use: astar, ties: lifo, order: [right, down, left, up]}])",
              "worksheet");
  EXPECT_THAT(
      sheet.texts,
      Contains(HasSubstr("Neighbours come in the order right, down, left, up. For h, use the "
                         "Manhattan distance to the goal. A tie goes to whichever joined last")));
}

TEST(Worksheet, StatesNoOrderOfNeighboursForATraceWithoutPushes) {
  const Lesson lesson("grid: {map: S..G}\nalgorithms: [bfs]");
  const trace::Run run{.events = expansions(lesson.run())};
  EXPECT_EQ(paint::rules_of(*lesson.trace.problems[0].world, run),
            "Cells are (x, y). A move costs the cell that it enters (1 unless marked).");
}

TEST(Worksheet, StatesEveryRuleThatTheKeyDependsOn) {
  const auto rules = [](const std::string& yaml) {
    const Lesson lesson(yaml);
    return paint::rules_of(*lesson.trace.problems[0].world, lesson.run());
  };
  const std::string field =
      "search: {order: [right, down, left, up]}\n"
      "grid: {generator: empty, size: 9, start: [2, 2], goal: [6, 5], ";
  EXPECT_THAT(
      rules(field + "guards: [{patrol: [[4, 0], [4, 8]]}]}\nalgorithms: [dstar-lite]"),
      testing::AllOf(
          HasSubstr("A guard is a wall where it stands, and never enters the agent's cell."),
          HasSubstr("in the order right, down, left, up.")));
  EXPECT_THAT(rules(field + "diagonal: no-cut}\nalgorithms: [theta]"),
              HasSubstr("in the order right, down, left, up, up-left,"));
  EXPECT_THAT(rules("grid: {map: S..G}\nalgorithms: [iddfs]"),
              HasSubstr("Skip a cell already reached under this bound at no greater depth."));
  EXPECT_THAT(rules("puzzle: {shuffle: 6}\nalgorithms: [bidirectional-astar]"),
              HasSubstr("Going backwards, the start board is the goal."));
}

TEST(Worksheet, StatesWhatGreedTakesOffACoin) {
  Paper sheet("grid: {map: S$.G}\nalgorithms: [{use: dijkstra, greed: 50}]", "worksheet");
  EXPECT_THAT(sheet.texts, Contains(HasSubstr("A cell with a coin costs 0.525 times as much.")));
}

TEST(Worksheet, StatesTheHeuristicThatTheKeyUses) {
  const auto says = [](const std::string& yaml, const std::string& rule) {
    EXPECT_THAT(Paper(yaml, "worksheet").texts, Contains(HasSubstr(rule)));
  };
  says("grid: {map: S$.G}\nalgorithms: [{use: astar, greed: 50}]",
       "For h, use the Manhattan distance to the goal, times 0.525.");
  says("grid: {generator: empty, size: 7x5, diagonal: no-cut}\nalgorithms: [astar]",
       "For h, use the octile distance to the goal. ");
  says("puzzle: {size: 3, shuffle: 4}\nalgorithms: [astar]",
       "For h, add up the rows and columns that each tile has to go.");
}

TEST(Worksheet, ShowsTheCostOfEveryCellOfAMapThatAPageCanHold) {
  for (const std::string grid : {"size: 20", "size: 20, diagonal: no-cut", "size: 26x36"}) {
    Paper sheet("grid: {generator: city, " + grid + "}\nalgorithms: [astar]", "worksheet", 11);
    std::size_t costly = 0;
    for (trace::Node node = 0; node < sheet.grid().cells.size(); ++node) {
      costly += sheet.grid().terrain(node).cost > trace::unit_cost ? 1 : 0;
    }
    EXPECT_EQ(sheet.starting("+").size() - sheet.starting("+n").size(), costly) << grid;
    EXPECT_THAT(sheet.starting("This is part"), IsEmpty());
  }
  EXPECT_THAT(Paper("grid: {generator: city, size: 60}\nalgorithms: [bfs]", "worksheet", 11).texts,
              Contains("This is part of a 60 × 60 map."));
}

TEST(Key, KeepsCostsClearOfFiguresInTheLeastCells) {
  for (const std::string size : {"20", "22", "24", "25", "26x36"}) {
    const Paper key("grid: {generator: city, size: " + size + "}\nalgorithms: [dijkstra]", "key",
                    11);
    EXPECT_THAT(key.starting("This is part"), IsEmpty());
    EXPECT_THAT(key.texts, Contains("+4"));
  }
}

const std::string long_corridor = "grid: {map: S" + std::string(78, '.') + "7" +
                                  std::string(20, '.') + "G}\nalgorithms: [dijkstra]\n";

TEST(Worksheet, ShowsThePartOfALargeMapThatHoldsItsSteps) {
  for (const std::string show : {"worksheet", "key"}) {
    // The one costly cell is the last step's neighbour.
    EXPECT_THAT(Paper(long_corridor + "steps: 58..79", show, 11).texts, Contains("+7"));
  }
}

TEST(Worksheet, RefusesStepsThatLeaveThePageAndNamesThoseThatFit) {
  try {
    const Paper sheet(long_corridor + "steps: 1..70", "worksheet", 11);
    FAIL();
  } catch (const InputError& error) {
    const std::string message = error.what();
    ASSERT_THAT(message, HasSubstr("steps 1 to 70 of Dijkstra spread over 71 × 1 cells, more than "
                                   "a page can show; use a smaller map, or 'steps: 1.."));
    const int most = std::stoi(message.substr(message.find("1..") + 3));
    const auto up_to = [](int last) {
      return Paper(fmt::format("{}steps: 1..{}", long_corridor, last), "key", 11).pages.size();
    };
    EXPECT_GT(up_to(most), 0U);
    EXPECT_THROW(up_to(most + 1), InputError);
  }
}

TEST(Worksheet, RefusesStepsThatGiveNoRow) {
  EXPECT_THAT([] { Paper(paper_city + "algorithms: [bfs]\nsteps: 0..0", "worksheet"); },
              testing::ThrowsMessage<InputError>(
                  HasSubstr("a worksheet's first row is step 1; end 'steps' at 1 or later")));
}

TEST(Worksheet, RefusesMoreStepsThanAnyoneWouldWrite) {
  EXPECT_THAT(
      [] { Paper("grid: {generator: city, size: 40}\nalgorithms: [bfs]\nsteps: 1..501", "key"); },
      testing::ThrowsMessage<InputError>(
          HasSubstr("a worksheet holds at most 500 steps, not 501; narrow 'steps'")));
}

}  // namespace
}  // namespace pathreel::test
