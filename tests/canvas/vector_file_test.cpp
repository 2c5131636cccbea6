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
