#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "base/error.hpp"
#include "canvas/cache.hpp"
#include "canvas/image_file.hpp"
#include "canvas/raster/pixels.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"
#include "support/process.hpp"

namespace pathreel::canvas {
namespace {

using std::numbers::pi;

class Shapes : public testing::Test {
 protected:
  static constexpr Color black = rgb(0x000000);
  static constexpr Color white = rgb(0xFFFFFF);

  test::Bitmap drawn(Shape shape, std::optional<Rect> clip = std::nullopt) {
    return test::rasterise({{100, 80}, black, {{std::move(shape), clip}}}, type);
  }

  /// In square pixels, for a white shape.
  double area(Shape shape, std::optional<Rect> clip = std::nullopt) {
    double sum = 0;
    for (const std::uint32_t pixel : drawn(std::move(shape), clip).pixels) {
      sum += (pixel & 0xFFU) / 255.0;
    }
    return sum;
  }

  Typesetter type;
};

TEST(Blend, RoundsToTheNearestAndStaysOpaque) {
  for (std::uint32_t opacity = 0; opacity < 256; ++opacity) {
    for (std::uint32_t level = 0; level < 256; level += 5) {
      const auto mixed = [&](double under, double over) {
        return static_cast<std::uint32_t>(std::lround(under + (over - under) * opacity / 255));
      };
      ASSERT_EQ(blend(0xFF00FF00U | level, 0xFFFF0011U | level << 8U, opacity),
                0xFF000000U | mixed(0, 255) << 16U | mixed(255, level) << 8U | mixed(level, 0x11));
    }
  }
}

TEST_F(Shapes, EachCoversTheAreaThatGeometryGivesIt) {
  EXPECT_DOUBLE_EQ(area(Box{{5, 6, 70, 31}, white}), 70 * 31);
  EXPECT_NEAR(area(Box{{5, 6, 70, 31}, white, 10}), 70 * 31 - (4 - pi) * 100, 2);
  EXPECT_NEAR(area(Box{{5, 6, 70, 20}, white, 99}), 50 * 20 + pi * 100, 2);
  EXPECT_NEAR(area(Box{{5, 6, 70, 31}, {}, 0, white, 1.5}), 70 * 31 - 67 * 28, 2);
  EXPECT_NEAR(area(Box{{5, 6, 70, 31}, {}, 10, white, 3}),
              70 * 31 - 64 * 25 - (4 - pi) * (100 - 49), 2);
  EXPECT_DOUBLE_EQ(area(Box{{5, 6, 7, 4}, {}, 0, white, 9}), 7 * 4);
  EXPECT_NEAR(area(Circle{{40.3, 39.8}, 20, white}), pi * 400, 3);
  EXPECT_NEAR(area(Circle{{40, 40}, 20, {}, white, 4}), pi * (22 * 22 - 18 * 18), 3);
  EXPECT_NEAR(area(Circle{{0, 0}, 20, white}), pi * 100, 2);
  EXPECT_NEAR(area(Polygon{{{10, 10}, {70, 10}, {30, 50.5}}, white}), 60 * 40.5 / 2, 3);
  EXPECT_NEAR(area(Lines{{{{10, 10}, {58, 46}}}, white, 6}), 60 * 6 + pi * 9, 3);
  EXPECT_NEAR(area(Lines{{{{10, 10.2}, {90, 10.2}}}, white, 0.5}), 80 * 0.5, 1);
  EXPECT_NEAR(area(Lines{{{{30, 30}}}, white, 10}), pi * 25, 1);
  EXPECT_NEAR(area(Lines{{{{-1e6, 40}, {1e6, 40}}}, white, 2}), 100 * 2, 1);
  EXPECT_DOUBLE_EQ(area(Box{{0, 0, 100, 80}, white}, Rect{90, -5, 50, 15}), 10 * 10);
}

TEST_F(Shapes, ALineThatCrossesItselfIsNoDarkerThere) {
  const auto bitmap =
      drawn(Lines{{{{10, 40}, {90, 40}, {50, 10}, {50, 70}}}, {255, 255, 255, 100}, 6});
  EXPECT_EQ(bitmap.at(50, 40), rgb(0x646464));
  EXPECT_EQ(bitmap.at(20, 40), rgb(0x646464));
}

TEST_F(Shapes, DashesAndGapsAreAlikeRoundCorners) {
  const auto bitmap = drawn(Lines{{{{11, 10.5}, {25, 10.5}, {71, 10.5}}}, white, 2, 10});
  std::string row;
  for (int x = 8; x < 52; ++x) {
    row += bitmap.at(x, 10).red > 128 ? '#' : '.';
  }
  EXPECT_EQ(row, "..##########..........##########..........##");
}

TEST_F(Shapes, ATileHasItsGapOutlineAndDotWhereTheyBelong) {
  const Tile marked{rgb(0x010000), rgb(0x020000), rgb(0x030000), 4};
  const auto bitmap = drawn(Tiles{{1, 0}, 2, 1, 11, 3, 0, 1, rgb(0x090000), {marked, {}}});
  std::string row;
  for (int x = 0; x < 24; ++x) {
    row += std::to_string(bitmap.at(x, 4).red);
  }
  EXPECT_EQ(row, "092133331299999999999990");
}

TEST_F(Shapes, OneThatIsNoNumberOrHasNoSizeDrawsNothing) {
  EXPECT_EQ(area(Circle{{NAN, 5}, 5, white}), 0);
  EXPECT_EQ(area(Circle{{5, 5}, -5, white}), 0);
  EXPECT_EQ(area(Box{{5, 5, -3, 9}, white}), 0);
  EXPECT_EQ(area(Polygon{{{0, 0}, {50, 0}, {INFINITY, 50}}, white}), 0);
  EXPECT_EQ(area(Lines{{{{0, 0}, {1e300, 5}}, {}}, white, 2, 4}), 0);
  EXPECT_EQ(area(Tiles{}), 0);
  EXPECT_EQ(area(Text{"", {5, 5}, {}, white}), 0);
}

TEST_F(Shapes, AnImageKeepsItsShapeAndItsTransparency) {
  const test::TempDir folder;
  test::execute({"ffmpeg", "-f", "lavfi", "-i", "color=0xFF000080:s=200x100,format=rgba",
                 "-frames:v", "1", "logo.png"},
                folder.path());
  EXPECT_EQ(image_size(folder / "logo.png"), (Size{200, 100}));
  const auto bitmap = test::rasterise(
      {{60, 60}, rgb(0x0000FF), {{Image{folder / "logo.png", {10, 10, 40, 40}}}}}, type);
  EXPECT_EQ(bitmap.at(10, 19), rgb(0x0000FF));
  EXPECT_EQ(bitmap.at(10, 20), rgb(0x80007F));
  EXPECT_EQ(bitmap.at(49, 39), rgb(0x80007F));
  EXPECT_EQ(bitmap.at(49, 40), rgb(0x0000FF));
}

TEST_F(Shapes, ALargeImageKeepsItsThinLines) {
  const test::TempDir folder;
  Picture stripes{{2560, 256}, black};
  for (int x = 0; x < 2560; x += 64) {
    stripes.add(Box{{x, 0, 16, 256}, white});
  }
  test::save_png(stripes, type, folder / "logo.png");
  // Each pixel stands for 64 columns, of which a quarter are white.
  EXPECT_NEAR(drawn(Image{folder / "logo.png", {0, 0, 40, 4}}).at(20, 2).red, 64, 2);
}

TEST_F(Shapes, OnlyThePictureOfAnImageIsUnpacked) {
  test::TempDir folder;
  test::save_png({{20, 10}, white}, type, folder / "a.png");
  // libpng would stop at this chunk, had it been given anything but the picture.
  const std::string chunk("\0\0\0\2TEXThi\0\0\0\0", 14);
  const std::string png = test::contents(folder / "a.png").insert(33, chunk);
  EXPECT_EQ(image_size(folder.write("b.png", png)), (Size{20, 10}));
}

TEST_F(Shapes, AnImageThatCannotBeDrawnIsNamed) {
  test::TempDir folder;
  const std::string name = (folder / "a.png").string();
  test::save_png({{20, 20}, white}, type, name);
  std::string png = test::contents(name);
  const auto refused = [&](const std::string& bytes, const std::string& fault) {
    EXPECT_THAT([&] { image_size(folder.write("a.png", bytes)); },
                testing::ThrowsMessage<InputError>(testing::StrEq("'" + name + "' " + fault)));
  };
  refused("GIF89a", "is not a PNG or a JPEG; save the picture as one");
  refused(png.substr(0, png.size() - 25), "is damaged or cut short; save it again");
  png[17] = 1;
  refused(png, "is 65556x20 pixels; scale it to 8192 a side or less");
}

TEST(Cache, ForgetsWhatIsOverItsBudget) {
  Cache<int, Mask> cache(10'000);
  int made = 0;
  const auto make = [&] {
    ++made;
    return Mask{{}, 0, std::vector<std::uint8_t>(3000)};
  };
  const std::weak_ptr<const Mask> first = cache.get(1, make);
  cache.get(2, make);
  cache.get(1, make);
  EXPECT_EQ(made, 2);
  cache.get(3, make);
  cache.get(4, make);
  EXPECT_TRUE(first.expired());
}

}  // namespace
}  // namespace pathreel::canvas
