#include <png.h>

#include <array>
#include <cmath>
#include <random>

#include "base/text.hpp"
#include "map_folder.hpp"
#include "search/lineup.hpp"
#include "search/lineup_reader.hpp"
#include "support/process.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using DrawnMazes = MapFolder;
using MazeRows = std::vector<std::string>;

/// A generated maze with its ends in two gaps, at the top and the bottom.
MazeRows maze_with_gaps(std::mt19937& random) {
  const std::size_t columns = 3 + random() % 6;
  const std::size_t rooms_down = 3 + random() % 6;
  const std::string scenario = fmt::format("grid: {{generator: wilson, size: [{}, {}]}}",
                                           2 * columns + 1, 2 * rooms_down + 1);
  std::string text = text_of(grid_of(scenario, random()));
  std::ranges::replace_if(
      text, [](char c) { return c == 'S' || c == 'G'; }, '.');
  const std::vector<std::string_view> lines = split_words(text);
  MazeRows rows(lines.begin(), lines.end());
  rows.front()[1 + 2 * (random() % columns)] = 'S';
  rows.back()[1 + 2 * (random() % columns)] = 'G';
  return rows;
}

std::string as_text(const MazeRows& rows) {
  std::string text;
  for (const std::string& row : rows) {
    text += row + "\n";
  }
  return text;
}

struct MazePen {
  double wall = 1;
  double room = 1;
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// The row or column of the maze under each pixel, or -1 in the margin.
std::vector<int> lines_under_pixels(std::size_t lines, const MazePen& pen, int before, int after) {
  std::vector<int> under(before, -1);
  double end = before;
  for (int line = 0; line < static_cast<int>(lines); ++line) {
    end += line % 2 == 0 ? pen.wall : pen.room;
    under.resize(static_cast<std::size_t>(std::lround(end)), line);
  }
  under.resize(under.size() + after, -1);
  return under;
}

std::string picture_of(const MazeRows& rows, const MazePen& pen, const std::string& format) {
  const std::vector<int> xs = lines_under_pixels(rows[0].size(), pen, pen.left, pen.right);
  const std::vector<int> ys = lines_under_pixels(rows.size(), pen, pen.top, pen.bottom);
  std::vector<std::uint8_t> greys;
  for (const int y : ys) {
    for (const int x : xs) {
      greys.push_back(x >= 0 && y >= 0 && rows[y][x] == '#' ? 0 : 255);
    }
  }
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(xs.size()),
                .height = static_cast<png_uint_32>(ys.size()),
                .format = PNG_FORMAT_GRAY};
  const TempDir folder;
  png_image_write_to_file(&png, (folder / "a.png").c_str(), 0, greys.data(), 0, nullptr);
  if (format != "png") {
    execute({"ffmpeg", "-i", "a.png", "-q:v", "4", "a." + format}, folder.path());
  }
  return contents(folder / ("a." + format));
}

const MazeRows small_maze{"#S#####", "#.#...#", "#.#.#.#", "#...#.#", "#####G#"};

TEST_F(DrawnMazes, ARandomMazeIsTheSameOnceDrawnAtAnyScaleAndReduced) {
  std::mt19937 random(21);
  const auto up_to = [&random](unsigned most) { return static_cast<int>(random() % (most + 1)); };
  for (int round = 0; round < 90; ++round) {
    const MazeRows maze = maze_with_gaps(random);
    MazePen pen{1.0 + up_to(4), 0, up_to(12), up_to(12), up_to(12), up_to(12)};
    pen.room = round % 2 == 0 ? pen.wall : pen.wall + up_to(10);
    // A picture that was resized has rooms that differ by a pixel.
    if (round % 5 >= 3 && pen.wall + pen.room >= 6) {
      const double scale = 1 + up_to(99) / 100.0;
      pen.wall *= scale;
      pen.room *= scale;
    }
    const std::string format = round % 7 == 0 ? "bmp" : round % 7 == 1 ? "jpg" : "png";
    EXPECT_EQ(read("a." + format, picture_of(maze, pen, format), "reduce: true"), as_text(maze))
        << format << " with walls of " << pen.wall << " and rooms of " << pen.room;
  }
}

TEST_F(DrawnMazes, APictureKeepsItsPixelsAndItsMarginIsNoFloor) {
  const std::string png = picture_of(small_maze, {3, 3, 5, 5, 5, 5}, "png");
  const worlds::Grid maze = grid("a.png", png);
  EXPECT_EQ(maze.point(maze.start), (Point{9, 5}));
  EXPECT_EQ(maze.point(maze.goals.at(0)), (Point{21, 19}));
  // Down 9, up 4 and down 9 again, and 12 across.
  EXPECT_EQ(cost_to_goal(maze), 34);
  EXPECT_TRUE(maze.is_wall(0));
  EXPECT_THAT(
      notices("a.png", png),
      ElementsAre("note: each pixel of this maze is a cell; set grid.reduce to true for 7x5 "
                  "cells, one for each room, wall and post"));
  EXPECT_THAT(notices("a.png", png, "reduce: false"), ElementsAre());
  EXPECT_FALSE(grid("a.png", png, "start: [1, 1]").is_wall(0));
}

TEST_F(DrawnMazes, AnObstacleInAFieldIsNoMaze) {
  const MazeRows field{".........", "...###...", "...#.#...", "...###...", "........."};
  EXPECT_FALSE(grid("a.png", picture_of(field, {}, "png")).is_wall(0));
  EXPECT_THAT(notices("a.png", picture_of(small_maze, {}, "png"), "reduce: true"),
              ElementsAre("warning: grid.reduce found no evenly spaced rooms of more than one "
                          "cell, so the map stays as it is"));
}

TEST_F(DrawnMazes, APictureThatIsCutShortIsRefused) {
  for (const auto& [format, name] : {std::pair{"jpg", "JPEG"}, {"bmp", "BMP"}}) {
    const std::string bytes = picture_of(small_maze, {8, 8}, format);
    EXPECT_EQ(
        faults("a.png", bytes.substr(0, bytes.size() - 60)),
        fmt::format(
            "a.png:0:0: the {} is damaged, cut short or of a rare kind; save it again as a PNG",
            name));
  }
}

TEST_F(DrawnMazes, TextInAnyStyleHasItsEndsInItsGaps) {
  for (const char* text : {
           "# #####\n# #   #\n# # # #\n#   # #\n##### #\n",
           "  # #####\n  # #   #\n  # # # #\n  #   # #\n  ##### #\n",
           "+  +--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+  +\n",
           "o   o---o---o\n|   |       |\no   o   o   o\n|       |   |\no---o---o   o\n",
           ".  .--.--.\n|  |     |\n.  .  .  .\n|     |  |\n.--.--.  .\n",
           "╷   ┌───────┐\n│   │       │\n│   ╵   ╷   │\n│       │   │\n└───────┘   ╵\n",
           "╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵\n",
           "╻┏━┓\n┃╹╻┃\n┗━┛╹\n",
           "_ _____\n| |   |\n|___| |\n",
       }) {
    EXPECT_EQ(read("a.txt", text, "reduce: true"), as_text(small_maze)) << text;
  }
  EXPECT_EQ(read("a.txt", "#####\n    #\n###\n#####\n"), "#####\nS...#\n###.G\n#####\n");
  EXPECT_EQ(read("a.txt", "#####\n#S  #\n### #\n"), "#####\n#S..#\n###G#\n");
}

TEST_F(DrawnMazes, AMicromouseMazeTakesTwiceItsMovesInRooms) {
  const worlds::Grid maze = grid("a.txt",
                                 "o---o---o---o---o\n"
                                 "|               |\n"
                                 "o   o---o---o   o\n"
                                 "|   | G   G |   |\n"
                                 "o   o   o   o   o\n"
                                 "|   | G   G     |\n"
                                 "o   o---o---o---o\n"
                                 "| S |           |\n"
                                 "o---o---o---o---o\n",
                                 "reduce: true, goal_order: any");
  ASSERT_THAT(maze.goals, ElementsAre(maze.node({3, 3}), maze.node({5, 3}), maze.node({3, 5}),
                                      maze.node({5, 5})));
  // Three rooms up, three across, two down and one back.
  Errors errors;
  const auto lineup = search::read_lineup(Value::string("astar"), {}, errors);
  const trace::Result result = search::run_lineup(lineup, maze, {}).front().result;
  EXPECT_EQ(result.moves, 2 * 9);
  EXPECT_EQ(result.path.back(), maze.node({5, 5}));
  EXPECT_EQ(result.optimal, true);
}

TEST_F(DrawnMazes, APublishedMazeInAMarginTakesItsKnownMoves) {
  if (!data_dir()) {
    GTEST_SKIP() << "PATHREEL_TEST_DATA is not set";
  }
  const std::string text = text_of(grid_of("grid: {file: png/normal.png}", 1, *data_dir()));
  const std::vector<std::string_view> lines = split_words(text);
  const std::string png = picture_of({lines.begin(), lines.end()}, {8, 8, 5, 5, 5, 5}, "png");
  EXPECT_EQ(cost_to_goal(grid("a.png", png, "reduce: true")), 308);
}

}  // namespace
}  // namespace pathreel::test
