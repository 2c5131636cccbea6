#include <string>
#include <utility>
#include <vector>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class Advice : public Workplace {
 protected:
  void SetUp() override { folder.write("a.yaml", small_race); }
};

TEST_F(Advice, AnOptionNamedAfterAKeyGetsItsSetForm) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--theme light", "write --set look.theme=light\n"},
      {"--quality=draft", "write --set video.quality=draft\n"},
      {"--speed 5", "write --set video.speed=5\n"},
      {"--max-size", "write --set video.max_size=VALUE\n"},
      {"--video.fps 5", "write --set video.fps=5\n"},
      {"--size 40", "write --set grid.size=40, --set puzzle.size=40 or --set video.size=40\n"},
      {"--title Ties", "write --set title=Ties\n"},
      {"--outputs a.gif", "did you mean '--output'?\n"},
  };
  for (const auto& [option, advice] : cases) {
    EXPECT_THAT(refusal("pathreel render a.yaml " + option), ::testing::EndsWith(advice));
  }
  EXPECT_THAT(refusal("pathreel new --theme light"), Not(HasSubstr("--set")));
}

TEST_F(Advice, AnExportedWorldIsNotTakenForAScenario) {
  folder.write("p.yaml", "puzzle: {size: 2, shuffle: 3}");
  for (const std::string input : {"a.yaml", "p.yaml"}) {
    succeed("pathreel export " + input + " --to json > world.json");
    EXPECT_EQ(refusal("pathreel run world.json"),
              "world.json: this is a world as 'export --to json' writes it for other programs; "
              "give the scenario that it came from\n");
  }
}

TEST_F(Advice, OneMistakeGetsOneErrorThatNamesTheIntent) {
  std::string lineup = "algorithms=bfs";
  for (int entry = 0; entry < 70; ++entry) {
    lineup += ",bfs";
  }
  const std::vector<std::pair<std::string, std::string>> cases{
      {"subtitles=true", "an output such as lesson.srt"},
      {"video.subtitles=true", "an output such as lesson.srt"},
      {"cues=[{at: 1, pause: 2s}]", "did you mean 'hold'?"},
      {"cues=[{step: 1, say: Look}]", "did you mean 'at'?"},
      {"outputs=[{fille: a.png}]", "did you mean 'file'?"},
      {"video.max_size=500", "add a unit, as in 500KB or 500MB"},
      {lineup, "this makes 71 panels, and a frame holds 16"},
  };
  for (const auto& [setting, advice] : cases) {
    const std::string told = refusal("pathreel check a.yaml --set " + shell_word(setting));
    EXPECT_THAT(told, HasSubstr(advice));
    EXPECT_EQ(told.find('^'), told.rfind('^')) << told;
  }
}

TEST_F(Advice, AMovedTraceRendersWithoutTheFilesThatItNames) {
  folder.write("b.yaml", small_race + R"(
look: {logo: top.png, font: face.ttf}
scenes: [{look: {logo: scene.png}, narration: talk.wav}]
outputs: [{file: b.png, look: {logo: output.png, font: other.ttf}}]
)");
  succeed("pathreel run b.yaml --trace b.jsonl");
  std::string line = "pathreel render b.jsonl";
  for (const std::string key : {"narration", "look.logo", "look.font"}) {
    const std::string cure = " --set " + key + "=null";
    EXPECT_THAT(refusal(line), HasSubstr("or do without it:" + cure));
    line += cure;
  }
  succeed(line);
  EXPECT_THAT(files("output"), ElementsAre("b.png"));
}

TEST_F(Advice, AnOutputFolderBesideANamedFileGetsAWarning) {
  EXPECT_THAT(shell("pathreel render a.yaml -o q.png --out-dir zz").err,
              StartsWith("warning: --out-dir does not apply to -o"));
  EXPECT_THAT(files(), ElementsAre("a.yaml", "q.png"));
}

TEST_F(Advice, ThePictureOfADiffNamesNoSeedThatItDoesNotKnow) {
  folder.write("city.yaml", "seed: 42\ngrid: {generator: city, size: 8}\nalgorithms: [bfs, dfs]\n");
  EXPECT_EQ(shell("pathreel diff city.yaml -o parting.pdf").status, 1);
  EXPECT_THAT(succeed("pdftotext parting.pdf -"),
              testing::AllOf(HasSubstr("They part"), Not(HasSubstr("seed"))));
}

TEST_F(Advice, DiffSaysWhenAnOverrideChangesBothSides) {
  const std::string change = " --set algorithms.bfs.mark=pop --set grid.size=7";
  const Finished alike = shell("pathreel diff a.yaml ./a.yaml" + change);
  EXPECT_EQ(alike.status, 0);
  EXPECT_THAT(alike.err, HasSubstr("'pathreel run a.yaml --trace before.jsonl'"));
  succeed("pathreel run a.yaml --trace before.jsonl");
  const Finished apart = shell("pathreel diff before.jsonl a.yaml" + change);
  EXPECT_EQ(apart.status, 1);
  EXPECT_EQ(apart.err, "");
}

}  // namespace
}  // namespace pathreel::test
