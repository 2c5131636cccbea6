#include <gmock/gmock.h>

#include "loading.hpp"

namespace pathreel::scenario {
namespace {

using story::Format;

story::Output output_of(const std::string& yaml, const Overrides& overrides = {}) {
  return job_of(city + yaml, overrides).outputs.at(0).output;
}

TEST(Outputs, AWorldAloneGivesAVideoAndATrace) {
  const Job job = job_of("grid: {generator: city}");
  EXPECT_EQ(files_of({job}), (Lines{"race.mp4", "race.trace.jsonl.zst"}));
  EXPECT_EQ(job.seed, 1);
  const story::Storyboard& film = job.outputs[0].output.storyboard;
  EXPECT_EQ(film.size, (Size{1920, 1080}));
  EXPECT_EQ(film.fps, 30);
  EXPECT_FALSE(film.loops);
  EXPECT_EQ(labels_of(film.scenes.at(0)), (Lines{"BFS", "DFS", "Dijkstra", "A*"}));
}

TEST(Outputs, TheExtensionGivesTheFormatInAnyCase) {
  const std::vector<std::pair<std::string, Format>> names{
      {"a.MP4", Format::mp4},        {"a.webm", Format::webm},
      {"a.Gif", Format::gif},        {"a.webp", Format::webp},
      {"a.png", Format::png},        {"a/{frame}.PNG", Format::png_sequence},
      {"a.svg", Format::svg},        {"a.pdf", Format::pdf},
      {"a.srt", Format::srt},        {"a.vtt", Format::vtt},
      {"a.txt", Format::chapters},   {"a.html", Format::snippet},
      {"a.jsonl", Format::trace},    {"a.trace.JSONL.zst", Format::trace},
      {"run-12:30.mp4", Format::mp4}};
  for (const auto& [name, format] : names) {
    const story::Output output = output_of("", {.files = {name}});
    EXPECT_EQ(output.format, format) << name;
    EXPECT_EQ(output.file, name);
    EXPECT_FALSE(output.in_out_dir);
  }
}

TEST(Outputs, AGifIsSmallAndLoops) {
  const story::Storyboard film = output_of("outputs: a.gif").storyboard;
  EXPECT_EQ(film.size, (Size{960, 540}));
  EXPECT_EQ(film.fps, 25);
  EXPECT_TRUE(film.loops);
}

TEST(Outputs, AFastGifIsCappedWithANotice) {
  const Job job = job_of(city + "video: {fps: 60}\noutputs: [a.gif, a.mp4]");
  EXPECT_EQ(job.outputs[0].output.storyboard.fps, 50);
  EXPECT_EQ(job.outputs[1].output.storyboard.fps, 60);
  EXPECT_EQ(job.notices.lines(),
            Lines{"note: a.gif: browsers slow down a faster GIF, so 60 fps is made 50"});
}

TEST(Outputs, AnOddVideoSizeIsMadeEvenWithANotice) {
  const Job job = job_of(city + "video: {size: 853x481}\noutputs: [a.mp4, a.png]");
  EXPECT_EQ(job.outputs[0].output.storyboard.size, (Size{854, 482}));
  EXPECT_EQ(job.outputs[1].output.storyboard.size, (Size{853, 481}));
  EXPECT_EQ(job.notices.lines(),
            Lines{"note: a.mp4: video needs even sides, so 853x481 is made 854x482"});
}

TEST(Outputs, ADraftLowersOnlyTheDefaults) {
  const story::Storyboard small = output_of("video: {quality: draft}").storyboard;
  EXPECT_EQ(small.size, (Size{960, 540}));
  EXPECT_EQ(small.fps, 15);
  const story::Storyboard asked =
      output_of("video: {quality: draft, size: 1280x720, fps: 24}").storyboard;
  EXPECT_EQ(asked.size, (Size{1280, 720}));
  EXPECT_EQ(asked.fps, 24);
}

TEST(Outputs, APresetYieldsToEveryOtherKey) {
  const story::Output readme = output_of("outputs: [{file: a.gif, preset: readme}]");
  EXPECT_EQ(readme.max_size, 5'000'000);
  EXPECT_EQ(output_of("video: {preset: shorts}").storyboard.size, (Size{1080, 1920}));
  const Job job =
      job_of(city + "video: {size: 640x360}\noutputs: [{file: a.mp4, preset: youtube}]");
  EXPECT_EQ(job.outputs[0].output.storyboard.size, (Size{640, 360}));
  EXPECT_EQ(job.outputs[0].output.storyboard.fps, 60);
  EXPECT_EQ(job.notices.lines(),
            Lines{"note: a.mp4: the size 640x360 wins over the 1920x1080 of the preset youtube"});
}

TEST(Outputs, LookIsReadWithPathsBesideTheScenario) {
  const story::Look look =
      output_of(
          "look: {theme: Light, layout: bare, color_by: f, view: lineup-heat, walls: thin,\n"
          "  carving: before, chart: no, colors: {path: '#f00'}, font: ../a.TTF,\n"
          "  gradient: ['#000000', 00c853], footer: CS 1, logo: crest.png}")
          .storyboard.scenes[0]
          .look;
  EXPECT_EQ(look.theme, "light");
  EXPECT_EQ(look.layout, story::Layout::bare);
  EXPECT_EQ(look.color_by, story::ColorBy::f);
  EXPECT_EQ(look.view, story::View::lineup_heat);
  EXPECT_EQ(look.walls, story::Walls::thin);
  EXPECT_EQ(look.carving, story::Carving::before);
  EXPECT_FALSE(look.chart);
  EXPECT_EQ(look.colors.at("path"), rgb(0xff0000));
  EXPECT_EQ(look.gradient, (std::vector{rgb(0), rgb(0x00c853)}));
  EXPECT_EQ(look.font, "a.TTF");
  EXPECT_EQ(look.footer, "CS 1");
  EXPECT_EQ(look.logo, "course/crest.png");
}

TEST(Outputs, AMomentIsAStepATimeOrTheEnd) {
  const auto at = output_of("outputs: [{file: a.pdf, show: handout, at: [2..3, 1.5s, End]}]").at;
  ASSERT_EQ(at.size(), 4);
  EXPECT_EQ(std::pair(at[0].step, at[1].step), std::pair(2L, 3L));
  EXPECT_EQ(std::pair(at[2].kind, at[2].seconds), std::pair(story::At::Kind::time, 1.5));
  EXPECT_EQ(at[3].kind, story::At::Kind::end);
  EXPECT_EQ(output_of("outputs: [{file: a.png, at: 3}]", {.at = "40"}).at.at(0).step, 40);
}

TEST(Outputs, AFileOfTheCommandLineTakesTheKeysOfItsNamesake) {
  const std::string yaml = "outputs: [{file: 'gifs/{name}.gif', size: 480x270, max_size: 1MB}]";
  const story::Output same = output_of(yaml, {.files = {"/tmp/race.gif"}});
  EXPECT_EQ(same.file, "/tmp/race.gif");
  EXPECT_EQ(same.storyboard.size, (Size{480, 270}));
  EXPECT_EQ(same.max_size, 1'000'000);
  EXPECT_EQ(output_of(yaml, {.files = {"other.gif"}}).storyboard.size, (Size{960, 540}));
}

TEST(Outputs, SweptNamesAreFilledInOrGetASuffix) {
  const std::string sweep = "sweep: {seed: 7..8, grid.size: [[9, 5]]}\n";
  EXPECT_EQ(files_of(jobs_of(city + sweep + "outputs: ['{grid.size}/{name}-{seed}.gif']")),
            (Lines{"9x5/race-7.gif", "9x5/race-8.gif"}));
  EXPECT_EQ(files_of(jobs_of(city + sweep + "outputs: ['{seed}.gif']")),
            (Lines{"7-size-9x5.gif", "8-size-9x5.gif"}));
  EXPECT_EQ(files_of(jobs_of(city + "sweep: {seed: [7]}")),
            (Lines{"race-seed-7.mp4", "race-seed-7.trace.jsonl.zst"}));
  EXPECT_EQ(files_of(jobs_of(city + sweep, {.files = {"a.png"}})),
            (Lines{"a-seed-7-size-9x5.png", "a-seed-8-size-9x5.png"}));
  EXPECT_EQ(files_of(jobs_of(city + sweep, {.seed = "3", .files = {"a.png"}})), Lines{"a.png"});
}

TEST(Outputs, NoNameLeavesTheOutputFolder) {
  const std::string mend =
      " would leave the output folder; give a name inside it, and choose the folder with --out-dir";
  EXPECT_EQ(faults_of(city + "outputs: [/a.mp4, b/../../a.mp4]"),
            (Lines{"2:11: '/a.mp4'" + mend, "2:19: 'b/../../a.mp4'" + mend}));
  EXPECT_EQ(
      files_of(jobs_of(city + "sweep: {title: ['../..', '/etc']}\noutputs: ['{title}/a.png']")),
      (Lines{"none/a.png", "etc/a.png"}));
}

TEST(Outputs, EachFaultIsNamed) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"[a.avi]",
       "2:11: the extension of 'a.avi' names no format; use .mp4, .webm, .gif, .webp, .png, .svg, "
       ".pdf, .srt, .vtt, .txt, .html, .csv, .jsonl or .jsonl.zst"},
      {"[a.gif, ./a.gif]", "2:18: two outputs are named './a.gif'; rename one"},
      {"[]", "2:10: outputs is empty; name a file, or leave the key out"},
      {"[{size: 100}]", "2:11: this output has no name; add one, as in file: race.mp4"},
      {"['{sed}.gif']",
       "2:11: a file's name cannot hold '{sed}', which is not swept; did you mean 'seed'?"},
      {"['{frame}.gif']",
       "2:11: {frame} numbers the files of a PNG sequence; use it once, in a .png"},
      {"[{file: a.mp4, at: 3}]", "2:29: at does not apply to a .mp4 file; remove it, or use steps"},
      {"[{file: a.png, max_size: 1MB}]", "2:35: max_size does not apply to a .png file; remove it"},
      {"[{file: a.png, at: 3.5}]",
       "2:29: at cannot be '3.5'; use a step such as 40, a time such as 3.5s, or end"},
      {"[{file: a.png, at: [1, 2]}]",
       "2:29: a still shows one moment; for several, put {step} in its name, or use a .pdf or "
       "'show: handout'"},
      {"[{file: a.pdf, at: 1..1000000000}]", "2:29: at names more than 1,000 moments; use fewer"},
      {"[{file: a.mp4, show: key}]",
       "2:31: a handout, a worksheet or a key is a page; end the name in .pdf, .svg or .png"},
      {"[{file: a.mp4, steps: 20..10}]",
       "2:32: steps cannot be '20..10'; write a rising range, as 10..20 or 10..end"},
      {"[{file: a.mp4, scene: 2}]",
       "2:32: scene cannot be '2'; use a number from 1 to 1, or a scene's title"},
      {"[{file: a.mp4, size: 9000x100}]",
       "2:31: size cannot be '9000x100'; use sides from 16 to 8192"},
      {"[{file: a.mp4, duration: 2s, speed: 3}]",
       "2:46: duration and speed both set the pace; keep one"},
      {"[{file: a.mp4, look: {colors: {path: red}}}]",
       "2:47: a colour cannot be 'red'; write six hexadecimal digits in quotes, as \"#ffd54f\""},
  };
  const std::string head = city + "outputs: ";
  for (const auto& [outputs, fault] : faults) {
    EXPECT_EQ(faults_of(head + outputs), Lines{fault});
  }
}

TEST(Outputs, AMomentWithoutAStillIsAWarning) {
  const Job job = job_of(city, {.at = "3"});
  EXPECT_EQ(files_of({job}), (Lines{"race.mp4", "race.trace.jsonl.zst"}));
  EXPECT_EQ(
      job.notices.lines(),
      Lines{"warning: --at picks the moment of a still, and no output is one; add -o still.png"});
  EXPECT_EQ(faults_of(city, {.at = "soon"}), faults_of(city, {.at = "soon", .files = {"a.png"}}));
  EXPECT_EQ(faults_of(city, {.at = "soon"}).size(), 1);
}

}  // namespace
}  // namespace pathreel::scenario
