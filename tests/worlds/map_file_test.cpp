#include <fmt/format.h>
#include <gmock/gmock.h>
#include <png.h>

#include <sstream>

#include "maps/map_folder.hpp"
#include "support/files.hpp"
#include "worlds.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/scen_file.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;

const std::string small_map = "type octile\nheight 2\nwidth 4\nmap\n.@TG\nS..W\n";

class MapFiles : public MapFolder {
 protected:
  static std::string naming(const std::string& name, const std::string& keys) {
    return fmt::format("grid: {{file: '{}', {}}}", name, keys);
  }
};

std::string png_bytes(png_uint_32 width, png_uint_32 height,
                      const std::vector<std::uint8_t>& rgba) {
  png_image image{
      .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
  std::string bytes(10'000, '\0');
  png_alloc_size_t size = bytes.size();
  EXPECT_NE(png_image_write_to_memory(&image, bytes.data(), &size, 0, rgba.data(), 0, nullptr), 0);
  return bytes.substr(0, size);
}

TEST_F(MapFiles, TextMazesUseTheUsualSymbols) {
  for (const char* bytes : {"#A#\n# B\n", "\r\n█S█\r\n█.E\r\n\r\n", "\xEF\xBB\xBF+A-  \n| G"}) {
    EXPECT_EQ(read("a maze.TXT", bytes), "#S#\n#.G\n") << bytes;
  }
  EXPECT_EQ(
      read("bits.txt", "101\n100\n", "legend: {0: floor, 1: wall}, start: [1, 0], goal: [2, 1]"),
      "#S#\n#.G\n");
}

TEST_F(MapFiles, ARaggedOrUnmarkedTextMazeNamesItsLine) {
  EXPECT_EQ(
      faults("m.txt", "\n####\n#AB\n####\n"),
      "m.txt:3:4: this row has 3 cells where the map is 4 wide; make every row the same length");
  EXPECT_EQ(faults("m.txt", "####\n# B#\n"),
            "m.txt:1:1: the map has no start; mark a cell with 'S', or set grid.start");
}

TEST_F(MapFiles, EveryPacmanDotIsAGoalTakenNearestFirst) {
  EXPECT_EQ(read("a.lay", "%%%%%%\n%.oPG%\n% 1 .%\n%%%%%%\n"), "######\n#G.S.#\n#...G#\n######\n");
  EXPECT_EQ(grid_of(naming("a.lay", ""), 1, folder_.path()).goal_order, worlds::GoalOrder::nearest);
}

TEST_F(MapFiles, AMovingAiMapWithoutEndsGetsTwoFarApart) {
  EXPECT_EQ(read("a.map", small_map), "S##.\n..G#\n");
  EXPECT_THAT(
      notices_of(naming("a.map", ""), 1, folder_.path()),
      ElementsAre(
          "note: chose the start [0, 0] and the goal [2, 1], which the map does not mark; set "
          "grid.start and grid.goal to choose yourself"));
  EXPECT_EQ(read("a.map", small_map, "start: [2, 1]"), "G##.\n..S#\n");
  EXPECT_EQ(grid_of(naming("a.map", ""), 1, folder_.path()).diagonal, worlds::Diagonal::no_cut);
  EXPECT_EQ(grid_of(naming("a.map", "diagonal: never"), 1, folder_.path()).diagonal,
            worlds::Diagonal::never);
}

TEST_F(MapFiles, AScenRowGivesTheEndsWhicheverFileIsNamed) {
  folder_.write("my a.map", small_map);
  const std::string scen =
      "version 1.0\n0 old/my a.map 4 2 1 1 0 0 2\r\n\n0\tmy a.map\t4\t2\t0\t1\t1\t1\t1.0";
  EXPECT_EQ(read("my a.map.scen", scen), "G##.\n.S.#\n");
  EXPECT_EQ(read("my a.map.scen", scen, "row: 2"), ".##.\nSG.#\n");
  EXPECT_EQ(read("my a.map", small_map, "row: 2"), ".##.\nSG.#\n");
  EXPECT_THAT(spec_of(naming("my a.map.scen", ""), folder_.path())->files(),
              ElementsAre(folder_ / "my a.map.scen", folder_ / "my a.map"));
  EXPECT_EQ(faults("my a.map", small_map, "row: 3"),
            "1:31: there is no row 3; the .scen file's rows run from 1 to 2");
}

TEST_F(MapFiles, MovingAiFaultsNameTheLine) {
  EXPECT_EQ(faults("a.map", "type octile\nheight 3\nwidth 2\nmap\n..\n..\n"),
            "a.map:6:1: the map ends after 2 of its 3 rows; the file is cut short");
  EXPECT_EQ(faults("a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n."),
            "a.map:6:2: this row has 1 cell where the header says 2; make them agree");
  EXPECT_EQ(faults("a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n.."),
            "a.map:6:1: the map has 2 rows where its header says 1; make them agree");
  EXPECT_EQ(faults("a.map", "type octile\nheight 2\n..\n"),
            "a.map:3:1: the header is not whole; a Moving AI map begins with the lines 'type "
            "octile', 'height H', "
            "'width W' and 'map'");
  EXPECT_EQ(faults("a.map", "type octile\nheight 99999999999\nwidth 99999999999\nmap\n"),
            "a.map:4:1: a grid of 99999999999x99999999999 is too large; the limit is 20,000,000 "
            "cells, and 20,000 a side");
  folder_.write("a.map", small_map);
  EXPECT_EQ(faults("a.scen", "version 1\n0 a.map 2 4 0 0 1 1 2\n"),
            "a.scen:2:1: this row is for a map of 2x4, and the map is 4x2; use the map that came "
            "with this file");
  EXPECT_EQ(faults("a.scen", "version 1\n0 a.map 4 2 0 0 1 0 1\n"),
            "a.scen:2:1: the goal [1, 0] is on a wall; the nearest open cell is [0, 0]");
  EXPECT_EQ(faults("a.scen", "version 1\n0 a.map 4 2 0 x 1 0 1\n"),
            "a.scen:2:15: 'x' is not a size or a coordinate; use a whole number from 0 to 20,000");
}

TEST_F(MapFiles, APngIsOpenWhereLightOrTransparentAndEndsAtItsGaps) {
  std::vector<std::uint8_t> rgba;
  for (const char pixel : std::string_view("#...#"
                                           "#t#y#"
                                           "###.#")) {
    const std::uint8_t light = pixel == '.' || pixel == 'y' ? 240 : 20;
    rgba.insert(rgba.end(), {light, light, static_cast<std::uint8_t>(pixel == 'y' ? 0 : light),
                             static_cast<std::uint8_t>(pixel == 't' ? 0 : 255)});
  }
  const std::string png = png_bytes(5, 3, rgba);
  EXPECT_EQ(read("a.png", png), "#.S.#\n#.#.#\n###G#\n");
  EXPECT_THAT(
      faults("a.png", png.substr(0, png.size() - 25)),
      testing::MatchesRegex(R"(a.png:0:0: the PNG is damaged or cut short \(.+\); save it again)"));
  EXPECT_EQ(faults("a.png", "GIF89a"),
            "a.png:0:0: this is not a PNG, JPEG, BMP or PGM image; save it as one");
  EXPECT_EQ(faults("a.png", png, "legend: {a: wall}"),
            "1:31: an image has no symbols to explain; remove the legend");
}

TEST_F(MapFiles, ARosMapIsOpenOnlyUpToItsFreeThreshold) {
  const std::string ends = "start: [0, 0], goal: [0, 0]";
  const std::string description =
      "image: \"/robot/m.pgm\"  # saved\nresolution: 0.05\nfree_thresh: 0.196\n";
  folder_.write("m.pgm", "P5\n# made by a robot\n4 1\n255\n\xFE\xCE\xCD\x01");
  EXPECT_EQ(read("m.yaml", description, ends), "S.##\n");
  EXPECT_EQ(read("m.yaml", "image:\u00A0m.pgm\nfree_thresh:\u00A00.196\n", ends), "S.##\n");
  folder_.write("m.pgm", "P2 4 1 1000 0 100 900 1000");
  EXPECT_EQ(read("m.yaml", description + "negate: 1\n", ends), "S.##\n");
  folder_.write("m.pgm", "P5 4 2 255 abcde");
  EXPECT_EQ(faults("m.yaml", description),
            "m.pgm:0:0: the image ends after 1 of its 2 rows; the file is cut short");
  EXPECT_EQ(faults("m.yaml", "image: m.pgm\nresolution: 1\n"),
            "m.yaml:1:1: a ROS map needs 'free_thresh'; add a line such as 'free_thresh: 0.196'");
}

TEST_F(MapFiles, AStandaloneScenarioNeedsNoFile) {
  folder_.write("a.map", small_map);
  Notices notices;
  const auto spec = spec_of(naming("a.map", "legend: {W: water}"), folder_.path());
  const trace::SharedWorld built = spec->build(1, true, notices);
  const auto again = [&](bool standalone) {
    const std::string yaml = "grid: " + to_json(spec->resolved(*built, standalone));
    return grid_of(yaml, 1, standalone ? "/nowhere" : folder_.path());
  };
  EXPECT_TRUE(again(true) == worlds::grid_of(*built));
  EXPECT_TRUE(again(false) == worlds::grid_of(*built));
}

TEST_F(MapFiles, AreToldFromPuzzlesAndScenarios) {
  const auto kind = [this](const std::string& name, const std::string& bytes) {
    const worlds::WorldKind* found = worlds::kind_of_file(folder_.write(name, bytes));
    return found != nullptr ? found->name : "none";
  };
  EXPECT_EQ(kind("a.MAP", small_map), "grid");
  EXPECT_EQ(kind("no-extension", small_map), "grid");
  EXPECT_EQ(kind("a.scen", "version 1\n"), "grid");
  EXPECT_EQ(kind("a.scen", "0 1 2 3\n"), "grid");
  EXPECT_EQ(kind("a.txt", "#A B#\n"), "grid");
  EXPECT_EQ(kind("a.txt", "10001\n10101\n"), "grid");
  EXPECT_EQ(kind("a.yaml", "image: a.pgm\nfree_thresh: 0.2\n"), "grid");
  EXPECT_EQ(kind("a.txt", "2\r\n1 2\r\n3 0\r\n"), "puzzle");
  EXPECT_EQ(kind("a.yaml", "grid: {generator: city}\n"), "none");
  EXPECT_EQ(kind("a.txt", "grid: {generator: city}\n"), "none");
  EXPECT_EQ(kind("a.jsonl", "{\"version\": 1}\n"), "none");
}

TEST(PublicMaps, GiveTheirListedEndsAndLengths) {
  if (!data_dir()) {
    GTEST_SKIP() << "PATHREEL_TEST_DATA is not set";
  }
  std::istringstream table(contents(*data_dir() / "expected.tsv"));
  std::string file;
  std::getline(table, file);
  Size size;
  Point start;
  Point goal;
  double moves = 0;
  std::string octile;
  int rows = 0;
  while (table >> file >> size.width >> size.height >> start.x >> start.y >> goal.x >> goal.y >>
         moves >> octile) {
    SCOPED_TRACE(file);
    const std::string ends =
        fmt::format("start: [{}, {}], goal: [{}, {}]", start.x, start.y, goal.x, goal.y);
    const worlds::Grid grid =
        grid_of(fmt::format("grid: {{file: {}, {}}}", file, file.starts_with("ros") ? ends : ""), 1,
                *data_dir());
    EXPECT_EQ(worlds::kind_of_file(*data_dir() / file), worlds::kind_named("grid"));
    ASSERT_EQ((Size{grid.width, grid.height}), size);
    EXPECT_EQ(grid.point(grid.start), start);
    ASSERT_THAT(grid.goals, ElementsAre(grid.node(goal)));
    EXPECT_EQ(costs_from_start(grid)[grid.goals[0]], moves);
    if (octile != "-") {
      EXPECT_NEAR(costs_from_start(grid, true)[grid.goals[0]], std::stod(octile), 1e-5);
    }
    ++rows;
  }
  EXPECT_EQ(rows, 13);
}

TEST(PublicMaps, EachScenFilesLastRowHasItsListedLength) {
  if (!data_dir()) {
    GTEST_SKIP() << "PATHREEL_TEST_DATA is not set";
  }
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(*data_dir() / "movingai")) {
    if (entry.path().extension() == ".scen") {
      const std::vector<worlds::ScenRow> rows = worlds::read_scen_file(entry.path());
      const worlds::Grid grid =
          grid_of(fmt::format("grid: {{file: '{}', row: {}}}", entry.path().string(), rows.size()));
      EXPECT_NEAR(costs_from_start(grid, true)[grid.goals.at(0)] / rows.back().length, 1, 1e-5)
          << entry.path();
      ++files;
    }
  }
  EXPECT_EQ(files, 7);
}

}  // namespace
}  // namespace pathreel::test
