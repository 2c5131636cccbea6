#include <fmt/ranges.h>

#include <random>

#include "map_folder.hpp"
#include "scenario/document.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using TableMaps = MapFolder;

struct TableSpelling {
  std::string file;
  std::string whole;  ///< Formats the rows, the width and the height.
  std::string between_rows;
  std::string row;
  std::string between_cells;
  std::string cell = "{}";
};

const std::vector<TableSpelling> table_spellings{
    {"a.txt", "{0}\n", "\n", "{}", " "},
    {"a.txt", "{0}", "\r\n", "  {} ", "  "},
    {"a.csv", "{0}\n", "\n", "{}", ","},
    {"a.csv", "\xEF\xBB\xBF{0}\r\n", "\r\n", "{};", ";"},
    {"a.csv", "sep=,\n{0}\n", "\n\n", "{}", ", ", "\"{}\""},
    {"a.tsv", "{0}\n", "\n", "{}", "\t"},
    {"a.json", "[{0}]", ",", "[{}]", ",", "\"{}\""},
    {"a.json", "[\n{0}\n]\n", ",\n", " [\n  {}\n ]", ",\n  ", "\"{}\""},
    {"a.json", "[{0}]", ", ", "\"{}\"", ""},
    {"a.py", "# a[y][x]\nmaze = [\n{0},  # last\n]\n", ",\n", "    ({})", ", ", "'{}'"},
    {"a.txt", "np.array([{0}])", "\n ", "[{}]", " ", "'{}'"},
    {"a.txt", "{1} {2}\n{0}\n", "\n", "{}", " "},
    {"a.txt", "{2} {1}\n{0}\n", "\n", "{}", ""},
    {"a.txt", "{2}\n{1}\n{0}\n", "\n", "{}", ""},
    {"a.csv", "{2},{1}\n{0}\n", "\n", "{}", ","},
};

std::string spelt_as(const TableSpelling& spelling, const std::vector<std::string>& rows) {
  std::vector<std::string> lines;
  for (const std::string& row : rows) {
    std::vector<std::string> cells;
    for (const char cell : row) {
      cells.push_back(fmt::format(fmt::runtime(spelling.cell), cell));
    }
    lines.push_back(
        fmt::format(fmt::runtime(spelling.row), fmt::join(cells, spelling.between_cells)));
  }
  return fmt::format(fmt::runtime(spelling.whole), fmt::join(lines, spelling.between_rows),
                     rows[0].size(), rows.size());
}

TEST_F(TableMaps, ARandomMapIsTheSameInEverySpelling) {
  std::mt19937 random(14);
  for (int round = 0; round < 25; ++round) {
    const std::size_t width = 4 + random() % 9;
    std::vector<std::string> rows(2 + random() % 9, std::string(width, '.'));
    for (std::string& row : rows) {
      std::ranges::generate(row, [&] { return "....###37m$"[random() % 11]; });
    }
    rows.front().replace(random() % (width - 1), 2, "S.");
    rows.back()[random() % width] = 'G';
    const std::string clean = fmt::format("{}\n", fmt::join(rows, "\n"));
    for (const TableSpelling& spelling : table_spellings) {
      const std::string text = spelt_as(spelling, rows);
      ASSERT_EQ(read(spelling.file, text), clean) << text;
      ASSERT_EQ(worlds::kind_of_file(folder_ / spelling.file), worlds::kind_named("grid")) << text;
    }
  }
}

TEST_F(TableMaps, SpacesBetweenCellsAreNoFloor) {
  for (const char* map :
       {"'S . . #/# # . #/. . . G'", "[S . . +, + + . +, . . . G], legend: {+: wall}",
        "[[S, ., ., '#'], ['#', '#', ., '#'], [., ., ., G]]"}) {
    const worlds::Grid table = grid_of(fmt::format("grid: {{map: {}}}", map));
    EXPECT_EQ(text_of(table), "S..#\n##.#\n...G\n");
    EXPECT_EQ(cost_to_goal(table), 5);
  }
  EXPECT_EQ(read("a.txt", "# # # #\n# S   #\n# #   G\n"), "####\n#S.#\n##.G\n");
}

TEST_F(TableMaps, ADrawingWhoseFloorIsSpacesStaysADrawing) {
  EXPECT_EQ(read("a.txt", "S #\n# G\n"), "S.#\n#.G\n");
  EXPECT_EQ(read("a.txt", "S . #\n# . G\n", "legend: {' ': floor}"), "S...#\n#...G\n");
  EXPECT_EQ(read("a.txt", "S,.\n.,G\n", "legend: {',': wall}"), "S#.\n.#G\n");
}

TEST_F(TableMaps, BlankCellsAreFloorAndNumbersAreCosts) {
  EXPECT_EQ(read("a.csv", "S,,#\n,,\n#,,G\n"), "S.#\n...\n#.G\n");
  EXPECT_EQ(cost_to_goal(grid("a.csv", "S,12,2.5,1.0,G")), 16.5);
}

TEST_F(TableMaps, TheWallAmongNumbersIsAskedForAndNeverGuessed) {
  const std::string legend = "legend: {0: floor, 1: wall}";
  EXPECT_EQ(faults("a.csv", "0,0,1\n1,0,0\n"),
            "a.csv:1:1: the map does not say whether 0 or 1 is the wall; if it is 1, add --set "
            "'grid.legend={\"0\": floor, \"1\": wall}', and if not, swap floor and wall there");
  for (const char* text : {"0,0,1\n1,0,0\n", "[[False, False, True], [True, False, False]]",
                           "0.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 0.0e+00\n",
                           "[[0. 0. 1.]\n [1. 0. 0.]]", ",0,1,2\n0,0,0,1\n1,1,0,0\n"}) {
    EXPECT_EQ(read("a.txt", text, legend), "S.#\n#.G\n") << text;
    EXPECT_EQ(worlds::kind_of_file(folder_ / "a.txt"), worlds::kind_named("grid")) << text;
  }
  EXPECT_EQ(read("a.txt", "001\n100\n", legend), "S.#\n#.G\n");
  EXPECT_EQ(read("a.csv", "0,0,-1\n-1,0,0\n", "legend: {0: floor, -1: wall}"), "S.#\n#.G\n");
}

TEST_F(TableMaps, AnUnknownGoalIsAskedFor) {
  EXPECT_EQ(faults("a.csv", "S,.,#\n#,.,F\n"),
            "a.csv:2:5: the map does not say what 'F' means; if it is the goal, add --set "
            "'grid.legend={\"F\": goal}'");
  EXPECT_EQ(read("a.csv", "S,.,#\n#,.,F\n", "legend: {F: goal}"), "S.#\n#.G\n");
}

TEST_F(TableMaps, ShortRowsAreNotPaddedBeyondTheLimitOnCells) {
  const auto repeated = [](std::string_view part, int times) {
    std::string text;
    for (int time = 0; time < times; ++time) {
      text += part;
    }
    return text;
  };
  const std::string short_rows = repeated("\n#", 19'999);
  for (const std::string& top : {repeated("#", 20'000), repeated("# ", 20'000)}) {
    EXPECT_EQ(faults("a.txt", top + short_rows),
              "a.txt:1:1: a grid of 20000x20000 is too large; the limit is 20,000,000 cells, and "
              "20,000 a side");
  }
  EXPECT_EQ(
      faults("a.py", "[" + repeated("[1],", 20'001) + "]"),
      "a.py:1:80003: this list is too large; the limit is 20,000,000 cells, and 20,000 a side");
}

TEST_F(TableMaps, FaultsNameTheirLine) {
  EXPECT_EQ(
      faults("a.txt", "S . #\n# .\n. . G\n"),
      "a.txt:2:1: this row has 2 cells where the map is 3 wide; make every row the same length");
  EXPECT_EQ(faults("a.txt", "3 3\nS . #\n# . G\n"),
            "a.txt:1:1: this line gives the sides 3 and 3, and the map below it is 3x2; make them "
            "agree, or remove the line");
  EXPECT_EQ(faults("a.json", "[[\"S\", \"G\"]"),
            "a.json:1:12: the list is not closed; end it with ']'");
  EXPECT_EQ(faults("a.py", "a = [[1, 1]]\nstart = (0, 0)\n"),
            "a.py:2:1: the file goes on after its list of rows; keep only the list, and give the "
            "ends as grid.start and grid.goal");
}

TEST_F(TableMaps, ATableThatIsTakenForAPuzzleSaysSo) {
  Errors errors;
  const Value document = scenario::read_document(folder_.write("a.txt", "1 2\n3 9\n"), errors);
  const auto spec =
      worlds::kind_named("puzzle")->source.read(*document.find("puzzle"), folder_.path(), errors);
  Notices unheard;
  EXPECT_THAT([&] { static_cast<void>(spec->build(1, false, unheard)); },
              testing::ThrowsMessage<InputError>(testing::EndsWith(
                  "a.txt: this table of numbers was taken for a sliding puzzle; if it is a map, "
                  "name it in a scenario, as in 'grid: {file: a.txt}'")));
}

TEST_F(TableMaps, APacmanLayoutIsAsWideAsItsFirstRow) {
  EXPECT_EQ(read("a.lay", "%%%%\n%P.%\n%%%%%\n"), "####\n#SG#\n####\n");
  EXPECT_THAT(notices("a.lay", "%%%%\n%P.%\n%%%%%\n"),
              ElementsAre("note: line 3 is longer than the first row, which gives the layout's "
                          "width of 4; what lies beyond is left out"));
}

}  // namespace
}  // namespace pathreel::test
