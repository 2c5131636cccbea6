#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "support/painted_scenario.hpp"

namespace pathreel::test {
namespace {

std::string with_ground(const std::string& legend, const std::string& rest = "") {
  return "grid: {legend: {" + legend + "}, map: \"S.a.b.m.\\n..a.b.m.\\n..a.b..G\"}\n" +
         "algorithms: [astar]\n" + rest;
}

std::vector<canvas::Tile> ground_tiles(const std::string& yaml, int step = 0) {
  const canvas::Picture picture = PaintedScenario(yaml).at_step(step);
  return maps_of(picture).at(0)->tiles;
}

TEST(Terrain, WithANameLooksAsItDoesWithout) {
  for (const char* view : {"", "look: {layout: explain}", "look: {view: tree, theme: print}",
                           "look: {layout: bare}\nvideo: {size: 200x80}",
                           "look: {layout: bare}\nvideo: {size: 64x64}"}) {
    for (const int step : {0, 12}) {
      const auto named =
          ground_tiles(with_ground("a: {cost: 9, name: sand}, b: {cost: 4, name: x}", view), step);
      EXPECT_EQ(named, ground_tiles(with_ground("a: 9, b: 4", view), step)) << view;
      EXPECT_TRUE(step > 0 || named.at(2) != named.at(1)) << view;
    }
  }
}

TEST(Terrain, IsNamedInTheKeyAsPlainText) {
  const std::string legend = "a: {cost: 9, name: sand}, b: {cost: 0.5, name: '<b>é & {g}'}";
  for (const char* view : {"", "look: {layout: explain}"}) {
    EXPECT_THAT(texts_of(PaintedScenario(with_ground(legend, view)).at_step(1)),
                testing::IsSupersetOf({"Sand: cost 9", "<b>é & {g}: cost 0.5", "Mud: cost 5"}));
  }
}

TEST(Terrain, MudIsMudInAnyCaseAndPalerWhereItIsCheaper) {
  const std::string yaml = with_ground("a: {cost: 5, name: MUD}, b: {cost: 2, name: Mud}");
  const std::vector<canvas::Tile> tiles = ground_tiles(yaml);
  EXPECT_EQ(tiles[2], tiles[6]);
  EXPECT_NE(tiles[4], tiles[6]);
  EXPECT_NE(tiles[4], tiles[3]);
  EXPECT_THAT(texts_of(PaintedScenario(yaml).at_step(0)),
              testing::IsSupersetOf({"Mud: cost 2", "Mud: cost 5"}));
}

TEST(Terrain, ShowsUnderACoinInAnExpandedCell) {
  const auto middle_of = [](const std::string& ground) {
    PaintedScenario painted("grid: {legend: {a: {coin: true, " + ground + "}}, map: S.a9...G}\n" +
                            "algorithms: [bfs]\nlook: {layout: bare}\nvideo: {size: 240x64}");
    const canvas::Picture picture = painted.at_step(6);
    const Bitmap bitmap = rasterise(picture, typesetter());
    const canvas::Tiles& map = *maps_of(picture).at(0);
    int seen = 0;
    for (int i = 10; i < 90; ++i) {
      seen += probe(bitmap, map, {2, 0}, 0.5, i / 100.0) == map.tiles.at(2).dot ? 1 : 0;
    }
    return seen;
  };
  EXPECT_GT(middle_of("cost: 5, name: mud"), 10);
  EXPECT_GT(middle_of("cost: 9"), 30);
}

TEST(Terrain, KeepsALongCostAboveACoin) {
  PaintedScenario painted(
      "grid: {legend: {a: {cost: 120, coin: true}}, map: S.a....G}\n"
      "algorithms: [bfs]\nlook: {layout: bare}\nvideo: {size: 400x64}");
  EXPECT_THAT(texts_of(painted.at_step(0)), Contains("+120"));
}

TEST(Terrain, ChangesOnAMapThatALineupShares) {
  for (const std::string view : {"paths", "lineup-heat"}) {
    PaintedScenario painted(
        "grid: {map: S...G/.###./....., changes: [{after: 1, wall: [3, 0], clear: [1, 1]}]}\n"
        "algorithms: [{use: bfs, budget: 2}, astar, dstar-lite]\nlook: {view: " +
        view + "}");
    const auto tiles = [](const canvas::Picture& picture) { return maps_of(picture).at(0)->tiles; };
    const std::vector<canvas::Tile> before = tiles(painted.at_step(0));
    const Color wall = before.at(7).fill;
    EXPECT_NE(before.at(3).fill, wall) << view;
    EXPECT_EQ(before.at(6).fill, wall) << view;
    const std::vector<canvas::Tile> after = tiles(painted.at_end());
    EXPECT_EQ(after.at(3).fill, wall) << view;
    EXPECT_NE(after.at(6).fill, wall) << view;
  }
}

TEST(Terrain, AllOfItMayBeNamed) {
  const std::string yaml =
      with_ground("'.': {cost: 1, name: grass}, a: {cost: 3, name: sand}, b: {cost: 8, name: rock}",
                  "look: {view: heat}");
  const std::vector<canvas::Tile> tiles = ground_tiles(yaml);
  EXPECT_LT(tiles[3].dot_size, tiles[2].dot_size);
  EXPECT_LT(tiles[2].dot_size, tiles[4].dot_size);
  EXPECT_THAT(texts_of(PaintedScenario(yaml).at_step(0)),
              testing::IsSupersetOf({"Grass: cost 1", "Sand: cost 3", "Rock: cost 8"}));
}

TEST(Terrain, ManyLongNamesGiveWayToTheRestOfTheKey) {
  std::string legend;
  std::string row;
  for (char symbol = 'a'; symbol <= 't'; ++symbol) {
    legend += fmt::format("{0}: {{cost: {1}, name: {0}{2}}}, ", symbol, symbol - 'a' + 2,
                          std::string(23, 'w'));
    row += symbol;
  }
  const std::string yaml = fmt::format("grid: {{legend: {{{}}}, map: S{}G}}\n", legend, row);
  for (const char* size : {"1920x1080", "1080x1920", "480x270"}) {
    PaintedScenario painted(yaml + "algorithms: [astar]\nvideo: {size: " + size + "}");
    EXPECT_THAT(layout_faults(painted.at_step(3), typesetter(), 12), IsEmpty()) << size;
  }
  EXPECT_THAT(texts_of(PaintedScenario(yaml).at_step(3)),
              testing::IsSupersetOf(std::vector<std::string>{
                  "Frontier", "Start", "T" + std::string(23, 'w') + ": cost 21"}));
}

}  // namespace
}  // namespace pathreel::test
