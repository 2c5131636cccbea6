#include <string>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

/// A lesson whose outputs show only its first scene.
class SceneChoice : public Workplace {
 protected:
  SceneChoice() {
    folder.write("a.yaml",
                 "grid: {generator: empty, size: 5}\n"
                 "algorithms: [dijkstra, greedy]\n"
                 "video: {size: 480x270}\n"
                 "scenes:\n"
                 "  - {title: First}\n"
                 "  - {title: Wider, seed: 4, grid: {size: 6}, algorithms: [bfs]}\n"
                 "  - {show: study, seeds: 1..2, grid: {size: 7}, algorithms: [astar]}\n"
                 "  - {show: card, text: Words}\n"
                 "  - {algorithms: [dfs]}\n"
                 "  - {show: study, seeds: 1..2, grid: {size: 8}, algorithms: [bfs]}\n"
                 "outputs: [a.jsonl, {file: a.png, scene: 1}]\n");
  }

  /// The id and the moves of a study's first run.
  std::string studied(const std::string& flags) {
    return succeed("pathreel study a.yaml --seeds 1 --csv " + flags +
                   " | sed -n 2p | cut -d, -f3,7");
  }

  std::string exported_ids(const std::string& arguments) {
    return succeed("pathreel export --to steps " + arguments + " | cut -d, -f2 | uniq | xargs");
  }
};

TEST_F(SceneChoice, StudyTakesTheSceneThatIsNamed) {
  EXPECT_EQ(studied(""), "astar,12\n");
  EXPECT_EQ(studied("--scene 1"), "dijkstra,8\n");
  EXPECT_EQ(studied("--scene wider"), "bfs,10\n");
  EXPECT_EQ(studied("--scene 6"), "bfs,14\n");
  EXPECT_THAT(refusal("pathreel study a.yaml --scene 4"), HasSubstr("no search to study"));
}

TEST_F(SceneChoice, ExportTakesItWhateverTheOutputsShow) {
  succeed("pathreel render a.yaml");
  for (const std::string input : {"a.yaml", "output/a.jsonl"}) {
    const std::string command = "pathreel export " + input;
    EXPECT_THAT(succeed(command + " --to json --scene 2"), HasSubstr("\"width\": 6"));
    EXPECT_EQ(exported_ids(input + " --scene 2"), "id bfs\n");
    EXPECT_EQ(exported_ids(input + " --scene 5"), "id dfs\n");
    EXPECT_EQ(succeed(command + " --to posthoc --scene 5"),
              succeed("pathreel export a.yaml --to posthoc --algorithms dfs"));
    EXPECT_THAT(refusal(command + " --to json --scene 3"), HasSubstr("no one world"));
    EXPECT_THAT(refusal(command + " --to scenario --scene 2"), HasSubstr("leave out --scene"));
  }
}

TEST_F(SceneChoice, ATraceGivesAllItsRunsWhateverTheOutputsShow) {
  succeed("pathreel render a.yaml");
  EXPECT_EQ(succeed("pathreel run output/a.jsonl --csv | cut -d, -f1-14"),
            succeed("pathreel run a.yaml --csv | cut -d, -f1-14"));
  EXPECT_EQ(exported_ids("output/a.jsonl"), "id dijkstra greedy dfs bfs\n");
}

TEST_F(SceneChoice, ATraceAloneDoesNotShowAScene) {
  EXPECT_THAT(refusal("pathreel render a.yaml --scene 2"), HasSubstr("name a file with -o"));
}

TEST_F(SceneChoice, AnExampleCanBeWatchedWhereTheLessonExplains) {
  succeed(
      "pathreel study a.yaml --set look.layout=explain --algorithms bfs,dfs,astar "
      "--best bfs.cost | tail -1 | sed s/mp4$/png/ | bash");
  EXPECT_TRUE(files().contains("a-seed-1.png"));
}

}  // namespace
}  // namespace pathreel::test
