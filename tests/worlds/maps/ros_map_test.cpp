#include <png.h>

#include <random>

#include "map_folder.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using RosMaps = MapFolder;

const std::string corner_ends = "start: [0, 0], goal: [0, 0]";

std::string ros_yaml(const std::string& image, const std::string& rest) {
  return "image: " + image + "\nresolution: 0.05\n" + rest + "\n";
}

/// One row of grey and alpha, in a PNG whose gAMA is 1.0.
std::string linear_png(std::vector<png_byte> samples) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + size);
  };
  png_set_write_fn(png, &bytes, append, nullptr);
  png_set_IHDR(png, info, samples.size() / 2, 1, 8, PNG_COLOR_TYPE_GRAY_ALPHA, 0, 0, 0);
  png_set_gAMA(png, info, 1.0);
  png_write_info(png, info);
  png_write_row(png, samples.data());
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

TEST_F(RosMaps, APngsOwnNumbersCountAndTransparentIsUnknown) {
  folder_.write("m.png", linear_png({254, 255, 205, 255, 254, 0, 254, 254, 254, 255}));
  for (const std::string mode : {"scale", "trinary"}) {
    EXPECT_EQ(read("m.yaml", ros_yaml("m.png", "free_thresh: 0.196\nmode: " + mode), corner_ends),
              "S###.\n");
  }
}

TEST_F(RosMaps, AGreyOnTheThresholdIsFree) {
  folder_.write("m.pgm", "P2 5 1 255 255 255 254 204 203");
  EXPECT_EQ(read("m.yaml", ros_yaml("m.pgm", "free_thresh: 0.0"), corner_ends), "S.###\n");
  EXPECT_EQ(read("m.yaml", ros_yaml("m.pgm", "free_thresh: 0.2"), corner_ends), "S...#\n");
}

TEST_F(RosMaps, UnknownSpaceThatIsFloorIsWarnedOfAndHoldsNoChosenEnd) {
  const std::string pgm = "P2 7 1 255 205 254 254 254 205 205 0";
  const std::string yaml = ros_yaml("m.pgm", "free_thresh: 0.25");
  const std::string warning =
      "warning: grey 205, in which ROS saves unknown space, is floor here (3 cells); ";
  EXPECT_EQ(read("m.pgm", pgm), ".S.G..#\n");
  EXPECT_EQ(read("m.yaml", yaml), ".S.G..#\n");
  EXPECT_THAT(notices("m.pgm", pgm, corner_ends),
              ElementsAre(warning + "if this is a ROS map, give its YAML file instead"));
  EXPECT_THAT(
      notices("m.yaml", yaml, corner_ends),
      ElementsAre(warning + "to keep paths out of it, lower the map's free_thresh to 0.196"));
}

TEST_F(RosMaps, WallsThickenByMetres) {
  folder_.write("m.pgm", "P2 7 1 255 254 254 254 254 254 254 0");
  const std::string yaml = ros_yaml("m.pgm", "free_thresh: 0.196");
  EXPECT_EQ(read("m.yaml", yaml, "inflate: 0.15m"), "S.G####\n");
  EXPECT_EQ(
      faults("m.yaml", yaml, "inflate: 2, goal: [4, 0]"),
      "1:42: with grid.inflate, the goal [4, 0] is on a wall; the nearest open cell is [3, 0]");
  EXPECT_EQ(faults_of("grid: {map: S.G, inflate: 1m}"),
            "1:27: only a ROS map with a 'resolution' has metres; give a number of cells");
  EXPECT_EQ(faults_of("grid: {map: S.G, inflate: -1}"),
            "1:27: inflate is a distance of 0 or more; give cells, as in 2, or metres on a ROS "
            "map, as in 0.2m");

  Notices unheard;
  const auto spec = spec_of(saved("m.yaml", yaml, "inflate: 0.15m"), folder_.path());
  const trace::SharedWorld built = spec->build(1, false, unheard);
  for (const bool standalone : {false, true}) {
    EXPECT_EQ(
        text_of(grid_of("grid: " + to_json(spec->resolved(*built, standalone)), 1, folder_.path())),
        "S.G####\n");
  }
}

TEST_F(RosMaps, InflationWallsUpJustTheCellsWithinItsRadius) {
  std::mt19937 random(25);
  for (const double radius : {1.0, 1.5, 2.0, 2.9, 5.0}) {
    std::string pgm = "P2 30 20 255";
    std::vector<Point> walls;
    for (int cell = 0; cell < 600; ++cell) {
      const bool wall = cell >= 180 && random() % 60 == 0;
      pgm += wall ? " 0" : " 255";
      if (wall) {
        walls.push_back({cell % 30, cell / 30});
      }
    }
    const worlds::Grid map =
        grid("m.pgm", pgm, fmt::format("inflate: {}, {}", radius, corner_ends));
    for (trace::Node cell = 0; cell < 600; ++cell) {
      const Point at = map.point(cell);
      const auto is_near = [&](Point wall) {
        return (wall.x - at.x) * (wall.x - at.x) + (wall.y - at.y) * (wall.y - at.y) <=
               radius * radius;
      };
      ASSERT_EQ(map.is_wall(cell), std::ranges::any_of(walls, is_near)) << radius << " at " << cell;
    }
  }
}

}  // namespace
}  // namespace pathreel::test
