#include <filesystem>
#include <set>
#include <string>

#include "pipeline/batch/batch_plan.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

/// Two lessons that share a style. Chapter lists are quick to write.
class Course : public Workplace {
 protected:
  void SetUp() override {
    folder.write("c/style/house.yaml", "look: {footer: CS}\noutputs: ['{name}.txt']\n");
    folder.write("c/week-2/a.yaml", lesson);
    folder.write("c/week-10/b.yaml", lesson + "look: {footer: Mine}\n");
  }

  std::string plan(const std::string& flags = "") {
    return succeed("pathreel render c --dry-run " + flags + " | grep ^would || true");
  }

  const std::string lesson = "extends: ../style/house.yaml\ngrid: {map: S.G}\nalgorithms: bfs\n";
  const std::set<std::string> both{"week-10/b.txt", "week-2/a.txt"};
};

TEST_F(Course, MergesMappingsReplacesListsAndKeepsPathsRelativeToTheirFile) {
  folder.write("lib/maps/m.txt", "S..G\n");
  folder.write("lib/root.yaml", "title: Root\nseed: 3\ngrid: {file: maps/m.txt}\n");
  folder.write("lib/x.yaml", "extends: root.yaml\nseed: 4\nalgorithms: [bfs, dfs]\n");
  folder.write("lib/y.yaml", "extends: root.yaml\ntitle: null\nlook: {theme: light}\n");
  folder.write("d/l.yaml",
               "extends: [../lib/x.yaml, ../lib/y.yaml]\nalgorithms: [astar]\nlook: {footer: F}\n");
  folder.write("d/flat.yaml",
               "seed: 4\ngrid: {file: ../lib/maps/m.txt}\nalgorithms: [astar]\n"
               "look: {theme: light, footer: F}\n");
  EXPECT_EQ(succeed("pathreel check d/l.yaml --resolved"),
            succeed("pathreel check d/flat.yaml --resolved"));
  succeed("pathreel run d/l.yaml --trace l.jsonl && pathreel run d/flat.yaml --trace flat.jsonl");
  EXPECT_EQ(succeed("rm -r lib && pathreel export l.jsonl --to scenario"),
            succeed("pathreel export flat.jsonl --to scenario"));
  succeed("pathreel verify l.jsonl");
}

TEST_F(Course, RendersAgainOnlyWhatAChangeToTheBaseChanges) {
  succeed("pathreel render c && pathreel check c && pathreel run c");
  EXPECT_EQ(files("output"), both);
  succeed("echo '# A remark' >> c/style/house.yaml");
  EXPECT_EQ(plan(), "");
  succeed("sed -i s/CS/AI/ c/style/house.yaml");
  EXPECT_EQ(plan(), "would write output/week-2/a.txt\n");
}

TEST_F(Course, WatchesABaseEvenWhileItIsFaulty) {
  const std::filesystem::path base = folder / "c/style/house.yaml";
  const std::string input = (folder / "c/week-2/a.yaml").string();
  for (const char* text : {"title: Sound", "title: ["}) {
    folder.write("c/style/house.yaml", text);
    EXPECT_THAT(pipeline::plan_batch({&input, 1}, {}).files_read, ElementsAre(base, input));
  }
}

TEST_F(Course, ErrorsPointIntoTheFileThatHoldsThem) {
  folder.write("c/style/house.yaml", "\nvideo: {fps: 0}\n");
  EXPECT_THAT(refusal("pathreel check c/week-2"), StartsWith("c/style/house.yaml:2:14: fps"));
  folder.write("m.yaml", "extends: none.yaml\n");
  EXPECT_THAT(refusal("pathreel check m.yaml"), StartsWith("m.yaml:1:10: "));
  folder.write("loop/p.yaml", "extends: q.yaml\n");
  folder.write("loop/q.yaml", "extends: p.yaml\n");
  EXPECT_THAT(refusal("pathreel check loop"),
              StartsWith("loop/q.yaml:1:10: this makes a loop: loop/p.yaml extends loop/q.yaml "
                         "extends loop/p.yaml; remove one\n"));
}

TEST_F(Course, PruningRemovesOnlyUntouchedOutputsThatNoScenarioNames) {
  folder.write("c/edited.yaml", "grid: {map: S.G}\noutputs: edited.txt\n");
  succeed("pathreel render c && echo mine >> output/edited.txt && echo mine > output/own.txt");
  succeed("rm c/edited.yaml && mv c/week-2 c/week-3");
  EXPECT_EQ(plan("--prune"), "would write output/week-3/a.txt\nwould remove output/week-2/a.txt\n");
  EXPECT_EQ(files("output").size(), 4U);
  EXPECT_THAT(shell("pathreel render c --prune").err,
              HasSubstr("note: 'output/edited.txt' stays: no scenario names it, but it has been "
                        "changed\n"));
  EXPECT_THAT(files("output"),
              ElementsAre("edited.txt", "own.txt", "week-10/b.txt", "week-3/a.txt"));
  EXPECT_FALSE(exists(folder / "output/week-2"));
}

TEST_F(Course, PruningSparesOtherShardsWhatFlagsPassOverAndFailedScenarios) {
  succeed("pathreel render c && pathreel render c --prune --shard 1/2");
  EXPECT_EQ(files("output"), both);
  EXPECT_THAT(plan("--prune --set outputs=other.txt"), Not(HasSubstr("remove")));
  folder.write("c/week-2/a.yaml", "grid: [");
  const Finished failed = shell("pathreel render c --prune");
  EXPECT_EQ(failed.status, 2);
  EXPECT_THAT(failed.err,
              HasSubstr("warning: nothing is pruned while a scenario of the batch fails\n"));
  EXPECT_EQ(files("output"), both);
}

TEST_F(Course, PruningSparesOtherBatchesInTheSameFolder) {
  folder.write("d/x.yaml", "grid: {map: S.G}\noutputs: x.txt\n");
  folder.write("d/y.yaml", "grid: {map: S.G}\noutputs: y.txt\n");
  succeed("pathreel render c --gallery && pathreel render d");
  const std::set<std::string> all = files("output");
  for (const std::string line : {"pathreel render c/ --prune", "pathreel render ./d/x.yaml --prune",
                                 "mv d e && pathreel render \"$PWD/c\" --prune"}) {
    succeed(line);
    EXPECT_EQ(files("output"), all) << line;
  }
  // A part of the course is another batch too, since it puts its outputs elsewhere.
  EXPECT_EQ(succeed("pathreel render c/week-2 --prune --dry-run"), "would write output/a.txt\n");
}

TEST_F(Course, PruningFollowsACourseThatHasMovedAndNamedFiles) {
  succeed("pathreel render c && mv c d && pathreel render d && rm d/week-2/a.yaml");
  succeed("cd d && pathreel render . --out-dir ../output --prune");
  EXPECT_THAT(files("output"), ElementsAre("week-10/b.txt"));
  folder.write("old.yaml", "grid: {map: S.G}\noutputs: '{name}.txt'\n");
  succeed("pathreel render old.yaml && mv old.yaml new.yaml && pathreel render new.yaml --prune");
  EXPECT_THAT(files("output"), ElementsAre("new.txt", "week-10/b.txt"));
}

TEST_F(Course, TheGalleryHasATitleTheHouseStyleAndASectionForEachFolder) {
  succeed("pathreel render c/week-2 --set video.size=320x180 -o c/style/logo.png");
  folder.write("c/style/house.yaml", "look: {logo: " + (folder / "c/style/logo.png").string() +
                                         ", colors: {background: '#102030'}}\n"
                                         "outputs: ['{name}.txt']\n");
  folder.write("c/week-2/caf\xE9.yaml", lesson);
  succeed("pathreel render c --gallery-title 'A & B'");
  const std::string page = contents(folder / "output/index.html");
  EXPECT_THAT(page, HasSubstr("<h1 dir=\"auto\">A &amp; B</h1>"));
  EXPECT_THAT(page, HasSubstr("--page: #102030;"));
  EXPECT_EQ(contents(folder / "output/posters/gallery-logo.png"),
            contents(folder / "c/style/logo.png"));
  EXPECT_EQ(succeed("grep -o 'folder\" id=\"[^\"]*' output/index.html | cut -d'\"' -f3"),
            "week-2\nweek-10\n");
  EXPECT_EQ(invalid_utf8(page), std::nullopt);
  EXPECT_THAT(page, Not(HasSubstr(folder.path().string())));
  shell("rm c/style/logo.png; pathreel render \"$PWD/c\" --gallery");
  EXPECT_THAT(contents(folder / "output/index.html"), Not(HasSubstr(folder.path().string())));
}

TEST_F(Course, BracesInAnInputsNameAreNoSlots) {
  for (const std::string name : {"a{frame}", "b{scene}"}) {
    folder.write("n/" + name + ".yaml",
                 "grid: {map: S.G}\nsweep: {seed: 1}\noutputs: ['{name}.txt', '{name}.jsonl']\n");
  }
  succeed("pathreel render n && pathreel verify output/*.jsonl");
  EXPECT_THAT(files("output"), ElementsAre("a{frame}-seed-1.jsonl", "a{frame}-seed-1.txt",
                                           "b{scene}-seed-1.jsonl", "b{scene}-seed-1.txt"));
}

}  // namespace
}  // namespace pathreel::test
