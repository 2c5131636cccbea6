#include "canvas/typesetter.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

#include "base/error.hpp"
#include "base/programs/own_program.hpp"
#include "canvas/specimen.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"
#include "support/process.hpp"

namespace pathreel::canvas {
namespace {

using testing::StrEq;
using testing::ThrowsMessage;

class Typesetting : public testing::Test {
 protected:
  test::Bitmap drawn(std::vector<Text> texts) {
    Picture picture{{400, 160}, rgb(0x000000)};
    for (Text& text : texts) {
      text.color = rgb(0xFFFFFF);
      picture.add(text);
    }
    return test::rasterise(picture, type);
  }

  /// The bounds of what is drawn.
  Rect ink(const Text& text) {
    const test::Bitmap bitmap = drawn({text});
    Rect bounds;
    for (int i = 0; i < std::ssize(bitmap.pixels); ++i) {
      if ((bitmap.pixels[i] & 0xFFU) > 64) {
        bounds = hull(bounds, {i % 400, i / 400, 1, 1});
      }
    }
    return bounds;
  }

  Typesetter type;
};

TEST_F(Typesetting, SizesArePixelsToTheEm) {
  // The monospace font advances 600 units of 1,000, and its capitals are 730 high.
  const Font mono{100, Weight::regular, true};
  EXPECT_EQ(type.measure("iWl", mono).width, 180);
  const Rect capital = ink({"H", {0, 10}, mono});
  EXPECT_NEAR(capital.height, 73, 1);
  EXPECT_EQ(capital.bottom(), 10 + type.baseline(mono));
  EXPECT_EQ(type.measure("a\nb\n", mono).height, 3 * type.line_height(mono));
  EXPECT_EQ(type.measure("", mono), (Size{0, type.line_height(mono)}));
}

TEST_F(Typesetting, DigitsAreTabularInEveryWeight) {
  int lighter = 0;
  for (const Weight weight : {Weight::regular, Weight::medium, Weight::bold}) {
    for (const char* number : {"1,111", "4,444", "9,087"}) {
      EXPECT_EQ(type.measure(number, {40, weight}), type.measure("0,000", {40, weight})) << number;
    }
    const int width = type.measure("Frontier", {40, weight}).width;
    EXPECT_GT(width, std::exchange(lighter, width));
  }
}

TEST_F(Typesetting, ArrowsAndComparisonsAreNotJoined) {
  const Font mono{20, Weight::regular, true};
  std::vector<Text> singly;
  const std::string code = "a-->b<=c!=d";
  for (const char letter : code) {
    singly.push_back({{letter}, {12 * static_cast<int>(singly.size()), 0}, mono});
  }
  EXPECT_TRUE(drawn({{code, {}, mono}}) == drawn(singly));
  EXPECT_NEAR(type.measure("-->", {100}).width,
              2 * type.measure("-", {100}).width + type.measure(">", {100}).width, 3);
}

TEST_F(Typesetting, MarkupIsJustText) {
  const Font mono{20, Weight::regular, true};
  EXPECT_EQ(type.measure("<b>f</b> &amp;", mono).width, 14 * 12);
}

TEST_F(Typesetting, EveryLineKeepsWithinItsBounds) {
  for (const char* words : {"Supercalifragilisticexpialidocious is long", "Été à Zürich, déjà vu",
                            "שלום עולם, A* מוצא מסלול קצר", "مرحبا بالعالم وأهلا وسهلا"}) {
    for (const Align align : {Align::left, Align::centre, Align::right}) {
      const Text text{words, {200, 10}, {20}, {}, align, 110};
      const Rect bounds = type.bounds(text);
      EXPECT_LE(bounds.width, 110) << words;
      EXPECT_GT(bounds.height, type.line_height({20})) << words;
      EXPECT_EQ(bounds.x, 200 - bounds.width * static_cast<int>(align) / 2) << words;
      EXPECT_TRUE(bounds.inset(-1, -1).contains(ink(text))) << words;
      EXPECT_GT(ink(text).width, bounds.width - 6) << words;
    }
  }
  EXPECT_EQ(type.missing_glyphs(), "");
}

TEST_F(Typesetting, ATextFitsOnOneLineOfItsOwnWidth) {
  for (int size = 9; size < 40; ++size) {
    const Size line = type.measure("Dijkstra's lowest g", {size});
    EXPECT_EQ(type.measure("Dijkstra's lowest g", {size}, line.width), line);
  }
}

TEST_F(Typesetting, NoLineBreaksInsideACellsNameOrASum) {
  const Font mono{10, Weight::regular, true};
  const auto widest_line = [&](const char* text) { return type.measure(text, mono, 72).width; };
  EXPECT_EQ(widest_line("Is it (13, 4)"), type.measure("(13, 4)", mono).width);
  EXPECT_EQ(widest_line("with f = 1 + 5"), type.measure("f = 1 + 5", mono).width);
  EXPECT_EQ(widest_line("Is it 20 × 20"), type.measure("20 × 20", mono).width);
  EXPECT_GE(widest_line("Is it (or not)"), type.measure("Is it (or", mono).width);
}

TEST_F(Typesetting, RightToLeftTextBeginsOnTheRight) {
  // Lamed rises above every other Hebrew letter.
  const test::Bitmap bitmap = drawn({{"לםםם", {}, {60}}});
  const Rect whole = ink({"לםםם", {}, {60}});
  int highest = 0;
  while (bitmap.at(highest, whole.y + 2).red < 64) {
    ++highest;
  }
  EXPECT_GT(highest, whole.x + whole.width * 2 / 3);
}

TEST_F(Typesetting, AnEllipsisTakesThePlaceOfWhatDoesNotFit) {
  const Font mono{10, Weight::regular, true};
  EXPECT_EQ(type.ellipsize("lowest g", mono, 48), "lowest g");
  EXPECT_EQ(type.ellipsize("lowest g", mono, 47), "lowest…");
  EXPECT_EQ(type.ellipsize("lowest g + h", mono, 48), "lowest…");
  EXPECT_EQ(type.ellipsize("two\nlines", mono, 100), "two lines");
  EXPECT_EQ(type.ellipsize("a\u2028b\u2029c", mono, 100), "a b c");
  EXPECT_EQ(type.ellipsize("e\u0301e\u0301e\u0301e\u0301", mono, 18), "e\u0301e\u0301…");
  EXPECT_EQ(type.ellipsize("lowest", mono, 6), "…");
  EXPECT_EQ(type.ellipsize("lowest", mono, 5), "");
}

TEST_F(Typesetting, SymbolsAreDrawnOrNamedAsMissing) {
  type.measure("Θ* √2 f < g & h ∞ → ✓", {});
  EXPECT_EQ(type.missing_glyphs(), "");
  // Whether the last two are drawn depends on the machine's fonts; no font has the first.
  EXPECT_GT(ink({"\U000E0FFF\U0010FFFD迷路迷", {10, 10}, {30}}).width, 90);
  EXPECT_THAT(type.missing_glyphs(), testing::AnyOf("\U0010FFFD", "\U0010FFFD迷路"));
}

TEST_F(Typesetting, BytesThatAreNotTextDoNoHarm) {
  EXPECT_GT(type.measure(std::string("a\xFF\0b", 4), {}).width, type.measure("ab", {}).width);
}

TEST_F(Typesetting, AChosenFamilyOrFileReplacesTheTextFace) {
  const test::TempDir folder;
  const auto copy = folder / "Mine, é.TTF";
  std::filesystem::copy(test::build_dir() / "share/pathreel/fonts/DejaVuSans-Bold.ttf", copy);
  // DejaVu Sans Bold's m advances 2,134 units of 2,048.
  EXPECT_LT(type.measure("m", {100, Weight::bold}).width, 100);
  EXPECT_NEAR(Typesetter("dejavu sans").measure("m", {100, Weight::bold}).width, 104, 1);
  EXPECT_NEAR(Typesetter(copy).measure("m", {100, Weight::bold}).width, 104, 1);
}

TEST_F(Typesetting, AnUnknownFontIsRefused) {
  test::TempDir folder;
  const std::string file = folder.write("a.otf", "not a font");
  EXPECT_THAT([] { Typesetter("DejaVu Sand"); },
              ThrowsMessage<InputError>(
                  StrEq("no font is called 'DejaVu Sand'; did you mean 'DejaVu Sans'?")));
  EXPECT_THAT([] { Typesetter("Qqqqq"); },
              ThrowsMessage<InputError>(StrEq(
                  "no font is called 'Qqqqq'; name an installed family, or a .ttf or .otf file")));
  EXPECT_THAT([&] { Typesetter{file}; },
              ThrowsMessage<InputError>(
                  StrEq("cannot read the font '" + file + "'; name a TrueType or OpenType file")));
}

TEST_F(Typesetting, TheUsersFontconfigAndEnvironmentChangeNoPixel) {
  Picture picture = test::specimen();
  picture.add(Text{"שלום Θ", {170, 104}, {16}, rgb(0xFFFFFF)});
  if (const char* file = std::getenv("SPECIMEN_FILE")) {
    test::save_png(picture, type, file);
    return;
  }
  test::TempDir folder;
  test::save_png(picture, type, folder / "here.png");
  for (const char* rules :
       {"",
        "<dir>/usr/share/fonts</dir><match target='font'><edit name='antialias'><bool>false"
        "</bool></edit><edit name='embolden'><bool>true</bool></edit></match>"}) {
    const auto config =
        folder.write("fonts.conf", "<fontconfig>" + std::string(rules) + "</fontconfig>");
    const test::Finished again =
        test::execute({"env", "-i", "LSAN_OPTIONS=detect_leaks=0",
                       "TSAN_OPTIONS=ignore_noninstrumented_modules=1",
                       "FONTCONFIG_FILE=" + config.string(), "LANG=tr_TR.UTF-8",
                       "SPECIMEN_FILE=there.png", own_program(), "--gtest_filter=*ChangeNoPixel"},
                      folder.path());
    EXPECT_EQ(again.err, "");
    EXPECT_TRUE(test::contents(folder / "there.png") == test::contents(folder / "here.png"));
    std::filesystem::remove(folder / "there.png");
  }
}

}  // namespace
}  // namespace pathreel::canvas
