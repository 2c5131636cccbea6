#include "canvas/vector_file.hpp"

#include <gmock/gmock.h>

#include "canvas/specimen.hpp"
#include "support/decoded.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::canvas {
namespace {

using testing::HasSubstr;
using testing::Not;

class VectorFile : public testing::Test {
 protected:
  std::string run(const std::vector<std::string>& command) {
    const test::Finished done = test::execute(command, folder.path());
    EXPECT_EQ(done.err, "");
    return done.out;
  }

  /// Of another program's drawing of the file, against our pixels.
  double likeness(const char* png) {
    return test::psnr(test::decode_frame(folder / png), test::rasterise(picture, type));
  }

  test::TempDir folder;
  Typesetter type;
  Picture picture = test::specimen();
};

TEST_F(VectorFile, AnSvgIsPathsThatLookLikeTheFrame) {
  const std::string svg = to_svg(picture, type);
  EXPECT_THAT(svg, HasSubstr("viewBox=\"0 0 320 200\""));
  EXPECT_THAT(svg, Not(HasSubstr("<image")));
  run({"rsvg-convert", folder.write("a.svg", svg), "-o", "a.png"});
  EXPECT_GT(likeness("a.png"), 32);
}

TEST_F(VectorFile, APdfIsPathsAndSelectableTextThatLookLikeTheFrame) {
  Picture upright{{200, 400}, rgb(0xFFFFFF)};
  upright.add(Text{"Θ* <= 1,234 office", {10, 10}, {}, rgb(0x000000)});
  folder.write("a.pdf",
               to_pdf(std::vector{picture, upright}, {Vec{0.75, 0.75}}, "Été (1) \\", type));

  const std::string info = run({"pdfinfo", "-l", "2", "a.pdf"});
  EXPECT_THAT(info, testing::ContainsRegex("Title: +Été \\(1\\) \\\\\n"));
  EXPECT_THAT(info, testing::ContainsRegex("1 size: +240 x 150 pts"));
  EXPECT_THAT(info, testing::ContainsRegex("2 size: +150 x 300 pts"));
  EXPECT_THAT(info, Not(HasSubstr("Date")));
  EXPECT_THAT(run({"pdfimages", "-list", "a.pdf"}), Not(HasSubstr("image ")));
  const std::string text = run({"pdftotext", "a.pdf", "-"});
  EXPECT_THAT(text, HasSubstr("f < g & h --> é"));
  EXPECT_THAT(text, HasSubstr("Θ* <= 1,234 office"));
  run({"pdftocairo", "-png", "-r", "96", "-singlefile", "a.pdf", "a"});
  EXPECT_GT(likeness("a.png"), 30);
}

TEST_F(VectorFile, AStrayByteInAPdfsTitleIsMarked) {
  folder.write("a.pdf", to_pdf({&picture, 1}, {}, "1\xA0km", type));
  EXPECT_THAT(run({"pdfinfo", "a.pdf"}), HasSubstr(" 1\uFFFDkm\n"));
}

TEST_F(VectorFile, TilesOfOnePixelAreJoinedIntoRuns) {
  Tiles tiles{.columns = 320, .rows = 200};
  for (int i = 0; i < 320 * 200; ++i) {
    tiles.tiles.push_back({rgb(i % 320 < i / 320 ? 0xFF8800 : 0x0088FF)});
  }
  picture.items = {{tiles}};
  const std::string svg = to_svg(picture, type);
  EXPECT_LT(svg.size(), 40'000);
  run({"rsvg-convert", folder.write("a.svg", svg), "-o", "a.png"});
  EXPECT_TRUE(test::decode_frame(folder / "a.png") == test::rasterise(picture, type));
}

TEST_F(VectorFile, NoGroundShowsBetweenSquaresAtAnyZoom) {
  // Only the ground has any red.
  Tiles tiles{.columns = 64, .rows = 40};
  tiles.pitch = 5;
  tiles.ground = picture.background = rgb(0xFF0000);
  for (int i = 0; i < 64 * 40; ++i) {
    tiles.tiles.push_back({rgb(0x000100 * (i * 37 % 5 * 50) + 0x80)});
  }
  picture.items = {{tiles}};
  run({"rsvg-convert", "-z", "1.37", folder.write("a.svg", to_svg(picture, type)), "-o", "a.png"});
  folder.write("a.pdf", to_pdf({&picture, 1}, {}, "", type));
  run({"pdftocairo", "-png", "-r", "97", "-singlefile", "a.pdf", "b"});
  for (const char* file : {"a.png", "b.png"}) {
    const test::Bitmap drawn = test::decode_frame(folder / file);
    int reddest = 0;
    for (int y = 1; y < drawn.size.height - 1; ++y) {
      for (int x = 1; x < drawn.size.width - 1; ++x) {
        reddest = std::max<int>(reddest, drawn.at(x, y).red);
      }
    }
    EXPECT_LE(reddest, 2) << file;
  }
}

TEST_F(VectorFile, AStarStaysRightOfItsLetterInHebrew) {
  // The star is the only red, and the letter the only blue.
  Text text{"אלגוריתם A* מוצא", {10, 10}, {30}, rgb(0x000000)};
  const std::size_t letter = text.text.find('A');
  text.tints = {{letter, letter + 1, rgb(0x0000FF)}, {letter + 1, letter + 2, rgb(0xFF0000)}};
  picture = {{320, 60}, rgb(0xFFFFFF)};
  picture.add(text);
  run({"rsvg-convert", folder.write("a.svg", to_svg(picture, type)), "-o", "a.png"});
  for (const test::Bitmap& drawn :
       {test::rasterise(picture, type), test::decode_frame(folder / "a.png")}) {
    const auto column_of = [&](Color color) {
      const auto pixel = std::ranges::find_if(drawn.pixels, [&](std::uint32_t value) {
        return test::channel_gap(rgb(value), color) < 60;
      });
      EXPECT_NE(pixel, drawn.pixels.end());
      return (pixel - drawn.pixels.begin()) % drawn.size.width;
    };
    EXPECT_GT(column_of(rgb(0xFF0000)), column_of(rgb(0x0000FF)));
  }
}

TEST_F(VectorFile, TheBytesDoNotDependOnEarlierWork) {
  test::save_png(picture, type, folder / "logo.png");
  picture.add(Image{folder / "logo.png", {200, 110, 64, 40}});
  const std::string svg = to_svg(picture, type);
  const std::string pdf = to_pdf({&picture, 1}, {}, "", type);
  Typesetter other;
  other.measure("Something else", {33});
  EXPECT_TRUE(to_svg(picture, other) == svg);
  EXPECT_TRUE(to_pdf({&picture, 1}, {}, "", other) == pdf);
  run({"rsvg-convert", folder.write("a.svg", svg), "-o", "a.png"});
  EXPECT_GT(likeness("a.png"), 31);
}

}  // namespace
}  // namespace pathreel::canvas
