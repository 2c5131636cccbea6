#include <fmt/format.h>
#include <gmock/gmock.h>

#include "scenario/scenario.hpp"
#include "worlds.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/random.hpp"
#include "worlds/world_exports.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using trace::unit_cost;

std::string drawn(const std::string& yaml) { return test::text_of(grid_of(yaml)); }

TEST(DrawnMap, EachSymbolHasItsMeaning) {
  const worlds::Grid grid = grid_of("grid:\n  map: |\n    S. 7#\n    mw$1G\n");
  EXPECT_EQ(test::json_of(grid),
            R"({"width": 5, "height": 2, "start": [0, 0], "goal": [4, 1], )"
            R"("costs": [[1, 1, 1, 7, 0], [5, 10, 1, 1, 1]], "coins": [[2, 1]]})");
  EXPECT_EQ(grid.terrain(5).name, "mud");
  EXPECT_EQ(grid.diagonal, worlds::Diagonal::never);
}

TEST(DrawnMap, MayBeABlockAListOrOneLine) {
  for (const char* yaml :
       {"grid:\n  map: |\n\n    #S#\n    ..G\n\n", "grid:\n  map: |-\n    #S#  \n    . G\n",
        "grid:\n  map:\n    - '#S#'\n    - ..G\n", "grid: {map: '#S#/..G'}",
        "grid: {MAP: \"#S#\\n..G\"}", "grid:\n  map: &a | # note\n    #S#\n    ..G\n"}) {
    EXPECT_EQ(drawn(yaml), "#S#\n..G\n") << yaml;
  }
  EXPECT_EQ(drawn("grid:\n  map: S.G  # a corridor\n       # and no more\n"), "S.G\n");
}

TEST(DrawnMap, TrailingSpacesAreFloorWithinTheWidth) {
  EXPECT_EQ(drawn("grid:\n  map: |\n    S#G\n    .   \n"), "S#G\n...\n");
}

TEST(DrawnMap, TheLegendAddsAndChangesSymbols) {
  const worlds::Grid grid = grid_of(
      "grid: {map: 'A█≈#*B', legend: {A: start, B: Goal, █: wall, ≈: water, '#': 0.25, "
      "'*': {cost: 3, coin: true, name: sand}}}");
  EXPECT_TRUE(grid.is_wall(1));
  EXPECT_EQ(grid.terrain(2), (worlds::Terrain{10 * unit_cost, false, "water"}));
  EXPECT_EQ(grid.terrain(3).cost, unit_cost / 4);
  EXPECT_EQ(grid.terrain(4), (worlds::Terrain{3 * unit_cost, true, "sand"}));
  EXPECT_THAT(grid.goals, ElementsAre(5));
}

TEST(DrawnMap, KeysOverrideItsMarks) {
  EXPECT_EQ(drawn("grid: {map: S..G/...., start: [-1, -1], goals: [[1, 0], [0, 1]]}"),
            ".G..\nG..S\n");
}

TEST(DrawnMap, IsAMazeIfItsPostsAndRoomsAreInPlace) {
  EXPECT_TRUE(grid_of("grid: {map: '#####/#S..#/###.#/#G..#/#####'}").maze);
  EXPECT_FALSE(grid_of("grid: {map: '#####/#S..#/#...#/#G..#/#####'}").maze);
}

TEST(DrawnMap, FaultsNameTheirPlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"grid:\n  map: |\n    S..\n    ....\n    ...G\n",
       "3:8: this row has 3 cells where the map is 4 wide; make every row the same length"},
      {"grid:\n  map: |\n    S..\n\n    ..G\n",
       "4:1: this row of the map is blank; remove it, or fill it with '.'"},
      {"grid:\n  map: |\n    S..\n    .SG\n",
       "4:6: a second start; the first is at [0, 0], and a map has only one"},
      {"grid: {map: 'S.x/x.G'}",
       "1:16: the map does not say what 'x' means; if it is the wall, add --set "
       "'grid.legend={\"x\": wall}'"},
      {"grid: {map: S010G}",
       "1:14: the map does not say whether 0 or 1 is the wall; if it is 1, add --set "
       "'grid.legend={\"0\": floor, \"1\": wall}', and if not, swap floor and wall there"},
      {"grid:\n  map: |\n    S\tG\n",
       "3:6: the map holds a tab, whose width is unknown; use spaces or '.'"},
      {"grid: {map: ...}",
       "1:8: the map has no start; mark a cell with 'S', or set grid.start\n"
       "1:8: the map has no goal; mark a cell with 'G', or set grid.goal"},
      {"grid: {map: ''}", "1:8: the map has no rows; draw one such as S..#..G"},
      {"grid: {map: SG, legend: {wall: X, a: rock, b: 0.001}}",
       "1:26: 'wall' is not one character; the symbol comes first, as in {T: wall}\n"
       "1:38: 'a' needs a meaning; use a cost, wall, floor, mud, water, coin, start, goal, or a "
       "mapping such as "
       "{cost: 3, name: sand}\n"
       "1:47: '0.001' is not a cell's cost; use 0.01 to 255 with at most two decimals, or 'wall'"},
  };
  for (const auto& [yaml, faults] : cases) {
    EXPECT_EQ(faults_of(yaml), faults);
  }
}

TEST(DrawnMap, RowsThatYamlDropsOrJoinsAreNoticed) {
  for (const char* rows : {"\n    ####\n    #SG#\n    ####\n", "\n    ####\n    S..G\n    ####\n",
                           " #SG#\n", " >\n    S..\n    ..G\n", "\n    S..\n    ..G\n"}) {
    EXPECT_EQ(faults_of(std::string("grid:\n  map:") + rows),
              "2:3: without a |, YAML joins these rows and drops those that start with #; write "
              "'map: |'");
  }
}

TEST(Ends, AGoalOnAWallOrOffTheGridIsAnErrorWithItsCell) {
  EXPECT_EQ(faults_of("grid:\n  map: S.#/...\n  goal: [-1, 0]\n"),
            "3:9: the goal [2, 0] is on a wall; the nearest open cell is [1, 0]");
  EXPECT_EQ(faults_of("grid:\n  map: S.#/...\n  goal: [3, 0]\n"),
            "3:9: the goal [3, 0] is off the 3x2 grid; x runs from 0 to 2 and y from 0 to 1");
  EXPECT_EQ(
      faults_of("grid:\n  generator: city\n  start: [0, -21]\n"),
      "3:10: the start [0, -21] is off the 20x20 grid; x runs from 0 to 19 and y from 0 to 19");
}

TEST(Ends, SeveralGoalsKeepTheirOrder) {
  const worlds::Grid marked = grid_of("grid: {map: G.S/.G., goal_order: best}");
  EXPECT_THAT(marked.goals, ElementsAre(0, 4));
  EXPECT_EQ(marked.goal_order, worlds::GoalOrder::best);
  EXPECT_THAT(grid_of("grid: {generator: empty, size: 3, goals: [[2, 2], [1, 0]]}").goals,
              ElementsAre(8, 1));
}

TEST(GridKeys, FaultsNameTheKeyToChange) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"grid: {generator: city, map: SG}",
       "1:25: the grid has both 'generator' and 'map'; keep one"},
      {"grid: {generater: city}",
       "1:8: unknown key 'generater' in grid; did you mean 'generator'?"},
      {"grid: {generator: prim, obstacles: 0.1}",
       "1:25: 'obstacles' goes only with the generator city or caves; remove it"},
      {"grid: {map: SG, size: 4}", "1:17: 'size' goes only with a generator; remove it"},
      {"grid: {map: SG, diagonal_cost: 2}",
       "1:32: a diagonal move has one of two costs; use sqrt2 or 1"},
      {"grid: {map: S.G, goal: [1, 0], goals: [[1, 0]]}",
       "1:39: the grid has both 'goal' and 'goals'; keep one"},
      {"grid: {map: S.G, changes: [{wall: [1, 0]}]}",
       "1:28: a change needs 'after', and 'wall' or 'clear'; write it as {after: 3, wall: [4, 2]}"},
      {"grid: {map: S.G, changes: [{after: 1, wall: [1, 1]}]}",
       "1:45: the changed cell [1, 1] is off the 3x1 grid; x runs from 0 to 2 and y from 0 to 0"},
      {"grid: {map: S.G, guards: [[1, 0]]}",
       "1:27: a guard needs a patrol; write it as {patrol: [[2, 1], [2, 6]]}"},
      {"grid: {map: S.G, guards: [{patrol: [[0, 0], [1, 0]]}]}",
       "1:37: a guard begins on the start, [0, 0]; begin its patrol elsewhere"},
      {"grid: {map: S.#.G, guards: [{patrol: [[1, 0], [3, 0]]}]}",
       "1:47: a guard cannot walk from [1, 0] to [3, 0]; open a way between them"},
  };
  for (const auto& [yaml, faults] : cases) {
    EXPECT_EQ(faults_of(yaml), faults);
  }
}

TEST(Changes, ComeInTheOrderOfTheirMoves) {
  const worlds::Grid grid = grid_of(
      "grid: {map: S.#.G, changes: [{after: 4, clear: [2, 0]}, {after: 0, wall: [[1, 0], [-2, "
      "0]]}]}");
  EXPECT_THAT(grid.changes, ElementsAre(worlds::Change{0, 1, true}, worlds::Change{0, 3, true},
                                        worlds::Change{4, 2, false}));
  EXPECT_EQ(grid.patience, 100);
}

TEST(Guards, WalkToAndFroOrRoundAndRound) {
  const auto round = [](const std::string& patrol) {
    return grid_of("grid: {map: '...S/.#../...G', guards: [{patrol: " + patrol + "}]}")
        .guards.at(0)
        .round;
  };
  EXPECT_THAT(round("[[0, 0], [2, 0]]"), ElementsAre(0, 1, 2, 1));
  EXPECT_THAT(round("[[1, 0], [0, 1]]"), ElementsAre(1, 0, 4, 0));
  EXPECT_THAT(round("[[0, 0], [2, 0], [2, 2], [0, 2], [0, 0]]"),
              ElementsAre(0, 1, 2, 6, 10, 9, 8, 4));
  EXPECT_THAT(round("[2, 1]"), ElementsAre(6));
}

void expect_round_trip(const std::string& yaml, std::uint64_t seed = 5) {
  Notices notices;
  const auto spec = spec_of(yaml);
  const trace::SharedWorld world = spec->build(seed, true, notices);
  Value document = Value::map();
  document.set(yaml.substr(0, yaml.find(':')), spec->resolved(*world, true));
  const std::string again = scenario::to_yaml(document);
  EXPECT_TRUE(*spec_of(again)->build(seed, true, notices) == *world) << yaml << "\n" << again;
  EXPECT_TRUE(*spec_of(to_json(document))->build(seed, true, notices) == *world) << yaml;
}

TEST(Resolved, GivesEveryGeneratedWorldAgain) {
  for (const worlds::GeneratorInfo& generator : worlds::kind_named("grid")->source.generators()) {
    expect_round_trip(fmt::format("grid: {{generator: {}}}", generator.name));
    expect_round_trip(
        fmt::format("grid: {{generator: {}, size: 14x11, goals: [[9, 8], [2, 7]], goal_order: "
                    "nearest, diagonal: cut, "
                    "diagonal_cost: 1, patience: 7, guards: [{{patrol: [[5, 5], [-3, 3]]}}], "
                    "changes: [{{after: 2, clear: [3, 3]}}, {{after: 2, wall: [3, 3]}}]}}",
                    generator.name));
  }
  expect_round_trip("puzzle: {size: 4x3, shuffle: 30, goal: blank-first}");
  expect_round_trip("puzzle: {tiles: 1 2 / 0 3, goal: [[3, 2], [1, 0]]}");
}

TEST(Resolved, GivesEveryDrawnMapAgain) {
  worlds::Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    std::string rows;
    const int width = random.between(1, 5);
    for (int cell = 0; cell < width * 3; ++cell) {
      rows += cell > 0 && cell % width == 0 ? "/" : "";
      rows += random.pick(std::string_view("....59mw$ab~"));
    }
    std::string ends;
    for (const char* after : {"], goals: [[", "], [", "]]"}) {
      const int x = random.between(0, width - 1);
      ends += fmt::format("{}, {}{}", x, random.between(0, 2), after);
    }
    expect_round_trip(
        fmt::format("grid: {{map: '{}', start: [{}, legend: {{a: 0.07, '~': {{cost: 5, name: mud, "
                    "coin: true}}, "
                    "b: {{name: '1'}}}}}}",
                    rows, ends));
  }
}

TEST(Resolved, FindsSymbolsForAsManyTerrainsAsAMapCanHave) {
  std::string row;
  std::string legend;
  for (unsigned kind = 0; kind < 254; ++kind) {
    const std::string symbol{static_cast<char>(0xD0U + kind / 64),
                             static_cast<char>(0x80U + kind % 64)};
    row += symbol;
    legend += fmt::format("{}: {}.5, ", symbol, kind);
  }
  expect_round_trip("grid: {map: S" + row + "#G, legend: {" + legend + "}}");
}

TEST(Export, MovingAiKeepsWallsAndSaysWhatItLoses) {
  Notices notices;
  EXPECT_EQ(worlds::kind_named("grid")->exports.map(grid_of("grid: {map: S#$/m.G}"), notices),
            "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
  EXPECT_THAT(notices.lines(), ElementsAre("warning: a Moving AI map holds only walls and floor, "
                                           "so cell costs and coins are left out; "
                                           "--to scenario keeps them"));
}

TEST(Export, TextDrawsAPathThroughItsCorners) {
  const std::vector<trace::Node> corners{0, 3, 17};
  EXPECT_EQ(worlds::kind_named("grid")->exports.path_text(
                grid_of("grid: {map: S...../##.3../#....G}"), corners),
            "S***..\n##.3*.\n#....G\n");
}

}  // namespace
}  // namespace pathreel::test
