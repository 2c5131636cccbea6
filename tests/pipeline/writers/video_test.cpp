#include <fmt/format.h>

#include <numeric>

#include "style/theme.hpp"
#include "support/decoded.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

/// One BFS that fills the frame with cells of 80 pixels. By hand, it expands (0, 0), (0, 1),
/// (1, 0), (0, 2), (2, 0), and so on to the goal at step 13.
const std::string bare_maze =
    "grid: {map: \"S....\\n.#.#.\\n....G\"}\nalgorithms: [bfs]\nlook: {layout: bare}\n"
    "video: {size: 400x240, fps: 10, duration: 12s}\n";

/// Near a cell's lower left corner, clear of its number, its arrow and the path.
Color cell_color(const Bitmap& frame, int x, int y) { return frame.at(80 * x + 14, 80 * y + 66); }

class Video : public Workplace {
 protected:
  const style::Theme theme = style::make_theme({});
};

TEST_F(Video, EveryDecodedFrameShowsTheCellsInTheOrderOfTheSearch) {
  folder.write("a.yaml", bare_maze);
  succeed("pathreel render a.yaml -o a.mp4 -o a.gif");
  const std::vector<Point> by_hand{{0, 0}, {0, 1}, {1, 0}, {0, 2}, {2, 0}, {1, 2},
                                   {2, 1}, {3, 0}, {2, 2}, {4, 0}, {3, 2}, {4, 1}};
  for (const char* name : {"a.mp4", "a.gif"}) {
    SCOPED_TRACE(name);
    const Probed probed = probe(folder / name);
    EXPECT_EQ(probed.size, (Size{400, 240}));
    EXPECT_NEAR(probed.seconds, 12, 0.001);

    std::vector<Point> reds;
    const std::vector<Bitmap> frames = decode_frames(folder / name);
    for (const Bitmap& frame : frames) {
      for (auto cell = by_hand.begin(); cell != by_hand.end(); ++cell) {
        if (channel_gap(cell_color(frame, cell->x, cell->y), theme.current) > 8) {
          continue;
        }
        if (reds.empty() || reds.back() != *cell) {
          reds.push_back(*cell);
        }
        EXPECT_LE(channel_gap(cell_color(frame, 1, 1), theme.wall), 4);
        for (auto later = cell + 1; later != by_hand.end(); ++later) {
          EXPECT_LE(channel_gap(cell_color(frame, later->x, later->y), theme.floor), 12);
        }
      }
    }
    EXPECT_EQ(reds, by_hand);
    EXPECT_LE(channel_gap(cell_color(frames.back(), 0, 0), theme.gradient.front()), 4);
    EXPECT_LE(channel_gap(cell_color(frames.back(), 4, 2), theme.gradient.back()), 4);
    EXPECT_LE(channel_gap(frames.back().at(40, 160), theme.path), 24);
  }
}

TEST_F(Video, AFrameIsTheStillOfItsTimeAndTheLastIsTheEnd) {
  folder.write("a.yaml",
               "grid: {generator: city}\nvideo: {size: 960x540, fps: 10, duration: 6s}\n");
  succeed(
      "pathreel render a.yaml -o a.mp4 -o end.png && pathreel render a.yaml --at 2s -o 20.png &&\n"
      "pathreel render a.yaml --at 2.1s -o 21.png");
  const double same = psnr_420(folder / "a.mp4", 20, folder / "20.png");
  EXPECT_GT(same, 42);
  EXPECT_LT(psnr_420(folder / "a.mp4", 20, folder / "21.png"), same - 5);
  EXPECT_GT(psnr_420(folder / "a.mp4", 59, folder / "end.png"), 42);
}

TEST_F(Video, ATraceAloneRendersTheSameFrames) {
  folder.write("m.txt", "S.9.\n.#..\n.m.G\n");
  folder.write("a.yaml",
               "title: Kept\ngrid: {file: m.txt, diagonal: cut}\nlook: {theme: light}\n"
               "video: {size: 640x360, fps: 5, duration: 3s}\noutputs: ['{frame}.png', t.jsonl]\n");
  succeed(
      "pathreel render a.yaml --out-dir one && rm a.yaml m.txt && mv one/t.jsonl . &&\n"
      "pathreel render t.jsonl -o 'two/{frame}.png'");
  ASSERT_EQ(files("one").size(), 15U);
  ASSERT_EQ(files("two"), files("one"));
  for (const std::string& name : files("one")) {
    EXPECT_TRUE(contents(folder / "one" / name) == contents(folder / "two" / name)) << name;
  }
  EXPECT_FALSE(contents(folder / "one/00003.png") == contents(folder / "one/00014.png"));
}

TEST_F(Video, SeveralTracesOfOneWorldRace) {
  folder.write("a.yaml", "grid: {generator: city}\n");
  succeed(
      "pathreel run a.yaml --algorithms astar --trace mine.jsonl &&\n"
      "pathreel run a.yaml --algorithms astar,dfs --trace yours.jsonl &&\n"
      "pathreel run a.yaml --seed 2 --trace other.jsonl &&\n"
      "pathreel render mine.jsonl yours.jsonl -o race.pdf");
  EXPECT_THAT(succeed("pdftotext race.pdf -"),
              ::testing::AllOf(HasSubstr("A* (mine)"), HasSubstr("A* (yours)"), HasSubstr("DFS")));
  EXPECT_THAT(refusal("pathreel render mine.jsonl other.jsonl -o race.pdf"),
              HasSubstr("cannot race, because their worlds differ"));
}

TEST_F(Video, ADurationHoldsToTheFrameOnAnyGrid) {
  folder.write("a.yaml", small_race);
  for (const int side : {5, 300}) {
    succeed(
        fmt::format("pathreel render a.yaml -o a.mp4 --set grid.size={} "
                    "--set video.duration=10s --set video.fps=30",
                    side));
    const Probed probed = probe(folder / "a.mp4");
    EXPECT_EQ(probed.frame_count, 300);
    EXPECT_NEAR(probed.seconds, 10, 0.001);
  }
}

TEST_F(Video, AGifAtSixtyFramesASecondKeepsItsLength) {
  folder.write("a.yaml", small_race);
  EXPECT_THAT(shell("pathreel render a.yaml -o a.gif --set video.fps=60").err, HasSubstr("50"));
  const std::vector<int> delays = gif_delays(folder / "a.gif");
  EXPECT_GE(*std::min_element(delays.begin(), delays.end()), 2);
  EXPECT_EQ(std::accumulate(delays.begin(), delays.end(), 0), 200);
}

TEST_F(Video, AClosingHoldIsOnePictureOfAGif) {
  folder.write("a.yaml",
               "grid: {map: S...G}\nalgorithms: [bfs]\nvideo: {size: 480x270, fps: 25, speed: 5}");
  const std::string hold = "pathreel render a.yaml --set 'cues=[{at: end, hold: ";
  succeed(hold + "3s}]' -o three.gif && " + hold + "9s}]' -o nine.gif");
  EXPECT_EQ(gif_delays(folder / "three.gif").back(), 300);
  EXPECT_EQ(gif_delays(folder / "nine.gif").back(), 900);
  EXPECT_LT(file_size(folder / "nine.gif"), file_size(folder / "three.gif") * 101 / 100);
}

TEST_F(Video, ASettledCellOfAGifKeepsItsExactColour) {
  folder.write("a.yaml", bare_maze);
  succeed("pathreel render a.yaml -o a.gif");
  const std::vector<Bitmap> frames = decode_frames(folder / "a.gif");
  // By the time that (4, 0) is current, at step 10, the first five cells have long settled.
  const auto tenth = std::find_if(frames.begin(), frames.end(), [&](const Bitmap& frame) {
    return cell_color(frame, 4, 0) == theme.current;
  });
  ASSERT_GT(frames.end() - tenth, 5);
  for (const auto [x, y] : std::vector<Point>{{0, 0}, {0, 1}, {1, 0}, {0, 2}, {2, 0}}) {
    EXPECT_NE(cell_color(*tenth, x, y), theme.floor);
    for (auto frame = tenth; frame != frames.end(); ++frame) {
      EXPECT_EQ(cell_color(*frame, x, y), cell_color(*tenth, x, y)) << x << ", " << y;
    }
  }
}

TEST_F(Video, AStoppedSearchSaysSoAndItsTraceVerifies) {
  folder.write("a.yaml",
               "puzzle: {size: 4, shuffle: 400}\nalgorithms: [astar, idastar]\n"
               "search: {budget: 50}\n");
  succeed("pathreel render a.yaml -o a.pdf -o a.jsonl && pathreel verify a.jsonl");
  EXPECT_THAT(lower(succeed("pdftotext a.pdf -")), HasSubstr("out of budget"));
  EXPECT_THAT(succeed("pathreel run a.jsonl --json"), HasSubstr(R"("outcome": "budget")"));
}

TEST_F(Video, AGifOpensOnThePictureThatItEndsOn) {
  folder.write("a.yaml", small_race);
  succeed("pathreel render a.yaml -o a.gif --set video.duration=8s");
  const std::vector<Bitmap> frames = decode_frames(folder / "a.gif");
  EXPECT_TRUE(frames.front() == frames.back());
  EXPECT_FALSE(frames.front() == frames[frames.size() / 2]);
}

TEST_F(Video, AnOddSizeIsMadeEvenWithANotice) {
  folder.write("a.yaml", small_race);
  const Finished finished = shell("pathreel render a.yaml -o a.mp4 --set video.size=853x481");
  const Size size = probe(folder / "a.mp4").size;
  EXPECT_THAT(size.width, ::testing::AnyOf(852, 854));
  EXPECT_THAT(size.height, ::testing::AnyOf(480, 482));
  EXPECT_THAT(finished.err, HasSubstr(fmt::format("{}x{}", size.width, size.height)));
}

TEST_F(Video, ABareEnvironmentGivesTheSamePixels) {
  folder.write("a.yaml", small_race + "title: \"Θ* √2 f < g & h\"\n");
  folder.write("empty.conf", "<fontconfig></fontconfig>");
  succeed(
      "pathreel render a.yaml -o a.png &&\n"
      "env -i LSAN_OPTIONS=detect_leaks=0 TSAN_OPTIONS=ignore_noninstrumented_modules=1 "
      "FONTCONFIG_FILE=$PWD/empty.conf $(command -v pathreel) "
      "render a.yaml -o b.png <&-");
  EXPECT_TRUE(contents(folder / "a.png") == contents(folder / "b.png"));
}

TEST_F(Video, ATitleIsDrawnAsTypedOrItsMissingGlyphsAreNamed) {
  folder.write("a.yaml", "grid: {generator: city}\ntitle: \"Θ* √2 迷路 f < g & h\"\n");
  const Finished finished = shell("pathreel render a.yaml -q -o a.pdf && pdftotext a.pdf -");
  EXPECT_THAT(finished.out, ::testing::AllOf(HasSubstr("Θ* √2"), HasSubstr("f < g & h")));
  const bool boxed = succeed("fc-list ':charset=8ff7 8def'").empty();
  EXPECT_THAT(boxed ? finished.err : finished.out, HasSubstr("迷路"));
  EXPECT_EQ(finished.err.starts_with("warning:"), boxed);
}

TEST_F(Video, ALogoSitsInTheLowerRightCorner) {
  folder.write("a.yaml", small_race + "look: {logo: logo.png, footer: Lecture 2}\n");
  succeed(
      "ffmpeg -v error -f lavfi -i color=0xff00ff:64x64,format=rgb24 -frames:v 1 logo.png &&\n"
      "pathreel render a.yaml -o a.png --set video.size=960x540");
  const Bitmap frame = decode_frame(folder / "a.png");
  Rect logo;
  for (int i = 0; i < 960 * 540; ++i) {
    if (channel_gap(frame.at(i % 960, i / 960), rgb(0xFF00FF)) < 8) {
      logo = hull(logo, {i % 960, i / 960, 1, 1});
    }
  }
  EXPECT_EQ(logo.width, logo.height);
  EXPECT_TRUE((Rect{900, 490, 55, 50}).contains(logo)) << logo.x << ", " << logo.y;
}

TEST_F(Video, MaxSizeIsKeptByGivingUpFramesBeforePixels) {
  folder.write("a.yaml",
               "grid: {generator: city}\nalgorithms: [bfs]\n"
               "video: {size: 640x360, fps: 25, duration: 5s}\n");
  for (const std::string name : {"a.gif", "a.mp4"}) {
    succeed("pathreel render a.yaml -o " + name);
    const auto whole = file_size(folder / name);
    for (const auto limit : {whole * 9 / 10, whole * 4 / 10}) {
      const Finished finished = shell(fmt::format(
          "pathreel render a.yaml --out-dir . --set 'outputs=[{{file: {}, max_size: {}}}]'", name,
          limit));
      EXPECT_LE(file_size(folder / name), limit);
      EXPECT_THAT(finished.err, HasSubstr("'" + name + "' gave up fades"));
      const Probed probed = probe(folder / name);
      EXPECT_NEAR(probed.seconds, 5, 0.05);
      if (probed.size.width < 640) {
        EXPECT_THAT(finished.err,
                    HasSubstr(fmt::format("(25 to 10 fps) and pixels (640x360 to {}x{})",
                                          probed.size.width, probed.size.height)));
      }
    }
  }
}

TEST_F(Video, AMaxSizeThatCannotBeMetNamesTheSmallest) {
  folder.write("a.yaml", small_race + "outputs: [{file: a.gif, max_size: 1KB}]\n");
  EXPECT_THAT(
      refusal("pathreel render a.yaml", 1),
      ::testing::ContainsRegex("'output/a.gif' cannot fit in 1 KB: the smallest is [0-9]+ KB"));
  EXPECT_TRUE(files("output").empty());
}

TEST_F(Video, ASnippetShowsTheDarkAndTheLightGif) {
  folder.write(
      "a.yaml",
      "title: f < g\ngrid: {map: S.G}\nalgorithms: [bfs]\n"
      "video: {size: 480x270, duration: 1s}\n"
      "outputs: [img/dark one.gif, {file: img/light.gif, look: {theme: light}}, a.html]\n");
  succeed("pathreel render a.yaml");
  EXPECT_EQ(contents(folder / "output/a.html"),
            "<picture>\n"
            "  <source media=\"(prefers-color-scheme: dark)\" srcset=\"img/dark%20one.gif\">\n"
            "  <img src=\"img/light.gif\" alt=\"f &lt; g. BFS expands 3 nodes and finds a path of "
            "cost 2.\">\n</picture>\n");
}

TEST_F(Video, FiguresInTheFilmsTitleAreFilledInWhereverItStands) {
  folder.write("a.yaml",
               "title: In {bfs.expanded} steps\ngrid: {map: S.G}\nalgorithms: [bfs]\n"
               "video: {size: 480x270, duration: 1s}\noutputs: [a.mp4, a.gif, a.html]\n");
  succeed("pathreel render a.yaml --gallery");
  EXPECT_THAT(contents(folder / "output/a.html"), HasSubstr("alt=\"In 3 steps. BFS"));
  EXPECT_THAT(contents(folder / "output/index.html"), HasSubstr(">In 3 steps</h2>"));
  EXPECT_EQ(succeed("ffprobe -v error -show_entries format_tags=title -of csv=p=0 output/a.mp4"),
            "In 3 steps\n");
}

TEST_F(Video, NarrationSetsTheScenesAndStaysInStepWithChaptersAndCues) {
  // Each recording is silent but for a beep one second in.
  const std::string beep =
      "ffmpeg -v error -f lavfi -i 'aevalsrc=sin(4000*t)*between(t\\,1\\,1.2):d=";
  succeed(beep + "3' one.wav && " + beep + "7' two.flac");
  folder.write("a.yaml",
               "grid: {map: S.G}\nalgorithms: [bfs]\nvideo: {size: 640x360, fps: 10}\nscenes:\n"
               "  - {title: One, show: card, narration: one.wav}\n"
               "  - {title: Two, narration: two.flac, cues: [{at: 2, say: Here}]}\n");
  succeed("pathreel render a.yaml -o a.mp4 -o a.srt");
  const Probed probed = probe(folder / "a.mp4");
  ASSERT_EQ(probed.chapters.size(), 2U);
  const double second = probed.chapters[1].start;
  EXPECT_GE(second, 3);
  EXPECT_GE(probed.seconds - second, 7);

  const std::vector<float> sound = decode_sound(folder / "a.mp4");
  const auto beep_after = [&](double seconds) {
    const auto loud = std::find_if(sound.begin() + static_cast<int>(seconds * 48'000), sound.end(),
                                   [](float sample) { return sample > 0.3F; });
    return static_cast<double>(loud - sound.begin()) / 48'000;
  };
  EXPECT_NEAR(beep_after(0), 1, 0.02);
  EXPECT_NEAR(beep_after(2), second + 1, 0.02);

  const std::vector<story::TimedText> subtitles = decode_subtitles(folder / "a.mp4");
  ASSERT_FALSE(subtitles.empty());
  EXPECT_EQ(subtitles.back().text, "Here");
  const auto says_here = [&](double seconds) {
    return succeed(
               fmt::format("pathreel render a.yaml -q --at {:.2f}s -o s.pdf && pdftotext s.pdf -",
                           seconds))
               .find("Here") != std::string::npos;
  };
  EXPECT_FALSE(says_here(subtitles.back().start - 0.1));
  EXPECT_TRUE(says_here(subtitles.back().start + 0.1));

  remove(folder / "two.flac");
  EXPECT_THAT(refusal("pathreel render a.yaml -o b.png"), StartsWith("a.yaml:6:"));
}

TEST_F(Video, AStillPastTheLastStepShowsTheEndWithANote) {
  folder.write("a.yaml", "grid: {map: S.G}\nalgorithms: [bfs]\nvideo: {size: 480x270}\n");
  EXPECT_THAT(shell("pathreel render a.yaml --at 4 -o a.png").err,
              HasSubstr("note: the last step is 3, so a later one shows the end\n"));
  EXPECT_THAT(shell("pathreel render a.yaml --at 3 -o b.png").err, Not(HasSubstr("note:")));
  succeed("cmp a.png b.png");
}

TEST_F(Video, AClipLastsAsLongAsItsSceneDoesInTheFilm) {
  folder.write(
      "a.yaml",
      "grid: {map: S.G}\nalgorithms: [bfs]\nvideo: {size: 480x270, fps: 5, duration: 30s}\n"
      "scenes: [{title: One, show: card}, {title: Two}]\n");
  succeed("pathreel render a.yaml -o a.mp4 && pathreel render a.yaml --scene 2 -o b.mp4");
  const story::TimedText chapter = probe(folder / "a.mp4").chapters.at(1);
  EXPECT_NEAR(probe(folder / "b.mp4").seconds, chapter.end - chapter.start, 0.001);
}

}  // namespace
}  // namespace pathreel::test
