#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <regex>
#include <string>
#include <vector>

#include "support/decoded.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

using ::testing::AllOf;

constexpr std::array figure_worlds{"grid: {generator: city, size: 8}\n",
                                   "puzzle: {size: 3, shuffle: 9}\n",
                                   "graph: {example: romania}\n"};

/// A picture's alpha as FFmpeg decodes it.
struct AlphaPlane {
  Size size;
  std::string bytes;

  [[nodiscard]] int at(int x, int y) const {
    return static_cast<unsigned char>(bytes.at(y * size.width + x));
  }
  /// The bounds of all that is not clear.
  [[nodiscard]] Rect shown() const {
    Rect bounds;
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        bounds = at(x, y) == 0 ? bounds : hull(bounds, {x, y, 1, 1});
      }
    }
    return bounds;
  }
};

class Figures : public Workplace {
 protected:
  void render(const std::string& yaml, const std::string& arguments) {
    folder.write("a.yaml", yaml);
    succeed("pathreel render a.yaml " + arguments);
  }

  std::string refused(const std::string& yaml, const std::string& arguments) {
    folder.write("a.yaml", yaml);
    return refusal("pathreel render a.yaml " + arguments);
  }

  AlphaPlane alpha_of(const std::string& png) {
    return {probe(folder / png).size,
            succeed("ffmpeg -v error -i " + png + " -vf format=rgba,alphaextract -f rawvideo -")};
  }

  std::string words_of(const std::string& pdf) { return succeed("pdftotext -raw " + pdf + " -"); }

  /// In points, as Poppler measures it: to a third.
  double least_type_of(const std::string& pdf) {
    const std::string xml = succeed("pdftohtml -xml -stdout -i -zoom 3 " + pdf);
    const std::regex size("<fontspec id=\"\\d+\" size=\"(\\d+)\"");
    std::vector<double> sizes;
    for (std::sregex_iterator font(xml.begin(), xml.end(), size), end; font != end; ++font) {
      sizes.push_back(std::stod(font->str(1)) / 3);
    }
    return sizes.empty() ? 0 : std::ranges::min(sizes);
  }
};

const std::string small_light =
    "algorithms: [astar]\nvideo: {size: 480x270, fps: 2, duration: 2s}\n"
    "look: {theme: light, transparent: true}\n";

TEST_F(Figures, ATransparentStillOnItsBackgroundIsTheOpaqueOne) {
  for (const char* world : figure_worlds) {
    render(world + small_light, "-o clear.png");
    render(world + small_light, "-o opaque.png --set look.transparent=false");
    const AlphaPlane alpha = alpha_of("clear.png");
    const Bitmap clear = decode_frame(folder / "clear.png");
    const Bitmap opaque = decode_frame(folder / "opaque.png");
    EXPECT_EQ(alpha.at(0, 0), 0);
    EXPECT_EQ(alpha.at(240, 135), 255);
    const Color ground = opaque.at(0, 0);
    int worst = 0;
    for (int y = 0; y < 270; ++y) {
      for (int x = 0; x < 480; ++x) {
        for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
          const int laid = (clear.at(x, y).*channel * alpha.at(x, y) +
                            ground.*channel * (255 - alpha.at(x, y))) /
                           255;
          worst = std::max(worst, std::abs(laid - opaque.at(x, y).*channel));
        }
      }
    }
    EXPECT_LE(worst, 3) << world;
  }
}

TEST_F(Figures, EveryFormatWithAlphaLeavesOutTheBackground) {
  render(figure_worlds[0] + small_light, "-o a.png -o a.svg -o a.pdf -o a.webp");
  succeed(
      "rsvg-convert a.svg -o svg.png && pdftocairo -png -transp -r 144 -singlefile a.pdf pdf && "
      "webpmux -get frame 1 a.webp -o 1.webp && dwebp 1.webp -o webp.png");
  const Rect shown = alpha_of("a.png").shown();
  EXPECT_LT(shown.width, 480);
  for (const char* file : {"svg.png", "pdf.png", "webp.png"}) {
    const Rect other = alpha_of(file).shown();
    EXPECT_TRUE(shown.inset(-2, -2).contains(other) && other.contains(shown.inset(2, 2))) << file;
  }
}

TEST_F(Figures, AGifKeepsItsBackgroundAndSizeAndSaysSo) {
  render(figure_worlds[0] + small_light, "-o plain.gif --set look.transparent=false");
  EXPECT_THAT(shell("pathreel render a.yaml -o a.gif --set look.crop=true").err,
              AllOf(HasSubstr("a.gif: only a PNG, an SVG, a PDF or a WebP can be transparent"),
                    HasSubstr("a.gif: only a still is cropped")));
  succeed("cmp a.gif plain.gif");
}

TEST_F(Figures, CroppingKeepsAllThatIsShownAndNoMore) {
  for (const char* world : figure_worlds) {
    const std::string bare = " --set look.layout=bare";
    render(world + small_light, "-o whole.png" + bare);
    render(world + small_light, "-o a.png -o a.svg --set look.crop=true" + bare);
    const Rect shown = alpha_of("whole.png").shown();
    ASSERT_LT(shown.width * shown.height, 480 * 270) << world;
    succeed(fmt::format("ffmpeg -v error -y -i whole.png -vf crop={}:{}:{}:{} cut.png", shown.width,
                        shown.height, shown.x, shown.y));
    EXPECT_TRUE(decode_frame(folder / "a.png") == decode_frame(folder / "cut.png")) << world;
    succeed("rsvg-convert a.svg -o svg.png");
    EXPECT_NEAR(probe(folder / "svg.png").size.width, shown.width + 1, 1) << world;
    EXPECT_NEAR(probe(folder / "svg.png").size.height, shown.height + 1, 1) << world;
  }
}

TEST_F(Figures, ASizeOnPaperIsThePagesInAnyUnit) {
  for (const char* size : {"[3in, 2in]", "76.2mm x 50.8mm", "[7.62CM, 144 pt]"}) {
    render(fmt::format("{}algorithms: [bfs]\nvideo: {{size: {}}}", figure_worlds[0], size),
           "-o a.pdf -o a.svg");
    EXPECT_THAT(succeed("pdfinfo a.pdf"), HasSubstr(" 216 x 144 pts")) << size;
    succeed("rsvg-convert -d 100 -p 100 a.svg -o a.png");
    EXPECT_EQ(probe(folder / "a.png").size, (Size{300, 200})) << size;
  }
}

TEST_F(Figures, TypeOnPaperIsSevenPointsOrMore) {
  for (const char* world : figure_worlds) {
    for (const char* keys : {"look: {text_scale: 0.75}", "look: {layout: explain}", "show: study",
                             "show: dashboard"}) {
      render(fmt::format("{}algorithms: [astar]\nseeds: 1..2\nvideo: {{size: [3.3in, 2.5in]}}\n{}",
                         world, keys),
             "-o a.pdf");
      EXPECT_GE(least_type_of("a.pdf"), 7) << world << keys;
    }
  }
}

TEST_F(Figures, ASizeThatCannotBeIsRefused) {
  const std::string sized = std::string(figure_worlds[0]) + "video:\n  size: ";
  EXPECT_THAT(refused(sized + "[3in, 2in]", "-o a.pdf -o a.mp4"),
              HasSubstr("only an SVG or a PDF can be 3in x 2in"));
  EXPECT_THAT(refused(sized + "[3in, 200]", "-o a.pdf"), HasSubstr("give both sides in in, mm"));
  EXPECT_THAT(refused(sized + "[3in, 90cm]", "-o a.pdf"), HasSubstr("use sides from 1cm to 86cm"));
  EXPECT_THAT(refused(sized + "1cm", "-o a.pdf"), HasSubstr("a frame of 1cm x 1cm is too small"));
  EXPECT_THAT(files(), ElementsAre("a.yaml"));
}

const std::string column_study =
    "grid: {generator: city, size: 10}\nseeds: 1..6\nvideo: {size: [3.3in, 2in]}\n"
    "algorithms: [{use: dijkstra, label: Uniform-cost search}, astar, greedy]\n"
    "look: {theme: print, hide: [title, subtitle], measures: [expanded, excess_cost]}\n";

TEST_F(Figures, AStudyInOneColumnHasEveryMeasureAndWholeLabels) {
  for (const char* scene : {"{show: study}", "{show: study, sweep: {grid.size: [6, 10]}}"}) {
    render(column_study + "scenes: [" + scene + "]", "-o a.pdf");
    EXPECT_THAT(words_of("a.pdf"),
                AllOf(HasSubstr("Uniform-cost search"), HasSubstr("Expanded"),
                      HasSubstr("Cost over the optimum (%)"), Not(HasSubstr("…"))));
    EXPECT_THAT(refusal("pathreel render a.yaml -o b.pdf --set 'video.size=[2in, 1.1in]'"),
                HasSubstr("use a larger video.size or fewer entries or measures"));
  }
}

TEST_F(Figures, ALowGrowthChartStillHasAScale) {
  render(column_study + "scenes: [{show: study, sweep: {grid.size: [7, 11]}}]", "-o a.pdf");
  // Each of the two plots has a nought and a round number above it.
  EXPECT_THAT(words_of("a.pdf"), testing::ContainsRegex("\n0\n[1-9]0+\n.*optimum.*\n0\n[1-9]0+\n"));
}

TEST_F(Figures, CostOverTheOptimumIsTheMeanExcessOverDijkstrasCost) {
  render(column_study + "show: study", "-o a.pdf --set look.measures=excess_cost");
  double sum = 0;
  for (int seed = 1; seed <= 6; ++seed) {
    const auto runs =
        nlohmann::json::parse(succeed(fmt::format("pathreel run a.yaml --json --seed {}", seed)))
            .at("runs");
    sum += runs.at(2).at("cost").get<double>() / runs.at(0).at("cost").get<double>() - 1;
  }
  ASSERT_GT(sum, 0);
  EXPECT_THAT(words_of("a.pdf"), HasSubstr(fmt::format("\n{:.1f}% ±", 100 * sum / 6)));
}

const std::string corridor =
    "grid: {map: S..........G}\nalgorithms: [bfs]\nvideo: {size: 480x270}\n";

TEST_F(Figures, EachStepsFileIsTheStillOfThatStep) {
  render(corridor, "-o 'steps/{step}.png'");
  ASSERT_EQ(files("steps").size(), 13U);
  for (const int step : {0, 7, 12}) {
    succeed(fmt::format("pathreel render a.yaml -o a.png --at {0} && cmp a.png steps/{0:02}.png",
                        step));
  }
  render(corridor, "-o 'some/{step}.pdf' --at end,2..3,3");
  EXPECT_THAT(files("some"), ElementsAre("2.pdf", "3.pdf", "end.pdf"));
  render(corridor + "steps: 4..6", "-o 'played/{step}.svg' --at 0..end");
  EXPECT_THAT(files("played"), ElementsAre("4.svg", "5.svg", "6.svg"));
}

TEST_F(Figures, StepsAreCroppedAlike) {
  render(std::string(figure_worlds[2]) + small_light,
         "-o '{step}.png' --at 0,end --set look.layout=bare --set look.crop=true");
  EXPECT_EQ(probe(folder / "0.png").size, probe(folder / "end.png").size);
}

TEST_F(Figures, StepsThatCannotBeFilesAreRefused) {
  EXPECT_THAT(refused(corridor, "-o '{step}.png' --at 0..99999999999"),
              HasSubstr("at names more than 1,000 moments"));
  EXPECT_THAT(refused("grid: {generator: empty, size: 40}\nalgorithms: [bfs]", "-o '{step}.png'"),
              HasSubstr("at names more than 1,000 moments, as the last step is 1,600"));
  EXPECT_THAT(refused(corridor, "-o '{step}.png' --at 2s"),
              HasSubstr("takes steps, and not times"));
  EXPECT_THAT(refused(corridor, "-o '{step}.mp4'"), HasSubstr("{step} numbers the stills"));
  EXPECT_THAT(refused(corridor + "show: study", "-o '{step}.png'"),
              HasSubstr("take {step} out of its name"));
  EXPECT_THAT(files(), ElementsAre("a.yaml"));
}

const std::string pictured_card = "video: {size: 480x270}\nscenes: [{show: card, picture: p}]\n";

TEST_F(Figures, ACardsPictureKeepsItsShapeAndColour) {
  for (const char* codec : {"png", "mjpeg"}) {
    succeed(
        fmt::format("ffmpeg -v error -y -f lavfi -i color=0xC03020:40x80 -frames:v 1 -c:v {} "
                    "-f image2 p",
                    codec));
    render(pictured_card, "-o a.png -o a.svg -o a.pdf");
    succeed("rsvg-convert a.svg -o svg.png && pdftoppm -png -r 144 -singlefile a.pdf pdf");
    for (const char* file : {"a.png", "svg.png", "pdf.png"}) {
      const Bitmap card = decode_frame(folder / file);
      Rect red;
      for (int y = 0; y < card.size.height; ++y) {
        for (int x = 0; x < card.size.width; ++x) {
          red = channel_gap(card.at(x, y), rgb(0xC03020)) < 6 ? hull(red, {x, y, 1, 1}) : red;
        }
      }
      EXPECT_GT(red.height, 220) << codec << " in " << file;
      EXPECT_NEAR(red.height, 2 * red.width, 4) << codec << " in " << file;
    }
  }
}

TEST_F(Figures, APhotographIsTurnedAsItsCameraSays) {
  succeed(
      "ffmpeg -v error -f lavfi -i color=blue:64x32,drawbox=w=32:color=red:t=fill -frames:v 1 "
      "a.jpg");
  // An Exif segment with one tag: orientation 6, a quarter turn clockwise.
  const std::string exif(
      "\xFF\xE1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0",
      36);
  folder.write("p", contents(folder / "a.jpg").insert(2, exif));
  render(pictured_card, "-o a.png");
  const Bitmap card = decode_frame(folder / "a.png");
  EXPECT_LT(channel_gap(card.at(240, 60), rgb(0xFF0000)), 12);
  EXPECT_LT(channel_gap(card.at(240, 210), rgb(0x0000FF)), 12);
}

TEST_F(Figures, ATraceOrARecipeNamesACardsPictureAndCanDoWithoutIt) {
  succeed("ffmpeg -v error -f lavfi -i testsrc=64x48 -frames:v 1 -c:v png -f image2 p");
  render(small_race + "scenes: [{show: card, picture: p}, {}]",
         "-o a.mp4 -o a.jsonl --set video.duration=8s");
  succeed("pathreel render a.yaml -o a.png --scene 1");
  for (const std::string input : {"a.mp4", "a.jsonl"}) {
    const std::string again = "pathreel render " + input + " -o b.png --scene 1";
    succeed(again + " && cmp a.png b.png && mv p q");
    EXPECT_THAT(refusal(again), HasSubstr("or do without it: --set scenes.1.picture=null"));
    succeed(again + " --set scenes.1.picture=null");
    succeed("pathreel verify " + input + " && mv q p");
  }
  EXPECT_THAT(refusal("truncate -s 90 p && pathreel render a.yaml -o c.png"),
              HasSubstr("'p' is damaged or cut short"));
}

const std::string formula_card =
    small_race + "scenes: [{show: card, title: 'Time $O(b^{d/2})$', text: 'Or $n^2$'}, {}]\n";

TEST_F(Figures, DollarsStayTextUnlessMathIsAskedFor) {
  render(formula_card, "-o a.pdf --scene 1");
  EXPECT_THAT(words_of("a.pdf"), AllOf(HasSubstr("Time $O(b^{d/2})$"), HasSubstr("Or $n^2$")));
  render(formula_card, "-o a.pdf --scene 1 --set look.math=true");
  EXPECT_THAT(words_of("a.pdf"), AllOf(HasSubstr("d/2"), Not(testing::ContainsRegex("[$^{]"))));
  EXPECT_THAT(succeed("pdffonts a.pdf"), testing::ContainsRegex("Italic|Oblique"));
}

TEST_F(Figures, AFormulaIsPlainInChaptersAndThePlayerAndSpokenInTheScript) {
  render(formula_card + "look: {math: true}",
         "-o a.txt -o a.html --set video.duration=8s --set show=player");
  for (const char* file : {"a.txt", "a.html"}) {
    EXPECT_THAT(contents(folder / file), HasSubstr("Time O(b^(d/2))")) << file;
  }
  EXPECT_THAT(succeed("pathreel export a.yaml --to script --set voice=true"),
              HasSubstr("Time O of b to the d over 2. Or n squared"));
}

TEST_F(Figures, AFormulaOffACardGetsANote) {
  folder.write("a.yaml", small_race + "look: {math: true}\ncues: [{at: 1, say: '$b^d$'}]");
  EXPECT_THAT(shell("pathreel check a.yaml").err, HasSubstr("'$b^d$' is shown as typed"));
}

TEST_F(Figures, ACardOnAGraphIsSearchedOnlyForFiguresThatItQuotes) {
  const std::string negative =
      "graph: {edges: [S -> A: 2, A -> G: -1], start: S, goal: G}\nscenes:\n"
      "  - {algorithms: [bellman-ford], title: Passes}\n";
  render(negative + "  - {show: card, title: Done}", "-o a.pdf -o a.jsonl");
  succeed("pathreel verify a.jsonl && pathreel render a.jsonl -o b.pdf && cmp a.pdf b.pdf");
  render(negative + "  - {show: card, algorithms: [bfs], title: 'In {bfs.moves} moves'}",
         "-o a.pdf");
  EXPECT_THAT(words_of("a.pdf"), HasSubstr("In 2 moves"));
}

TEST_F(Figures, AContactSheetRanksWithOneNumberOfDecimals) {
  folder.write("a.yaml", "grid: {generator: city, size: 6}\nalgorithms: [bfs]\nseeds: 1..6");
  succeed("pathreel study a.yaml --best 'bfs.expanded / 2' --top 6 -o a.pdf");
  const std::string words = words_of("a.pdf");
  EXPECT_THAT(words, AllOf(HasSubstr(".50"), HasSubstr(".00")));
}

}  // namespace
}  // namespace pathreel::test
