#include <csignal>
#include <nlohmann/json.hpp>

#include "support/decoded.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class Batch : public Workplace {
 protected:
  /// The files that a render wrote.
  std::set<std::string> rendered(const std::string& arguments) {
    const auto summary = nlohmann::json::parse(succeed("pathreel render --json " + arguments));
    std::set<std::string> written;
    for (const auto& output : summary["outputs"]) {
      if (output["status"] == "rendered") {
        written.insert(output["file"].get<std::string>());
      }
    }
    EXPECT_EQ(summary["rendered"], written.size());
    return written;
  }

  const std::string still = small_race + "outputs: ['{name}.png']\n";
};

TEST_F(Batch, MirrorsTheFolderTree) {
  folder.write("course/a.yaml", small_race);
  folder.write("course/week 2/é.YML", still);
  folder.write("course/.hidden/c.yaml", still);
  folder.write("course/notes.txt", "not a scenario");
  succeed("pathreel render course --out-dir out");
  EXPECT_THAT(files("out"), ElementsAre("a.mp4", "a.trace.jsonl.zst", "week 2/é.png"));
}

TEST_F(Batch, OneBadFileFailsAlone) {
  folder.write("in/a.yaml", still);
  folder.write("in/b.yaml", "grid: {generator: citty}\n");
  folder.write("in/c.yaml", still);
  const Finished finished = shell("pathreel render in");
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, StartsWith("in/b.yaml:1:19: "));
  EXPECT_THAT(finished.out, HasSubstr("2 rendered, 0 unchanged, 1 failed"));
  EXPECT_THAT(files("output"), ElementsAre("a.png", "c.png"));
}

TEST_F(Batch, TwoJobsForOneFileAreRefusedBeforehand) {
  folder.write("in/a.yaml", small_race + "outputs: [own.png, same.png]\n");
  folder.write("in/b.yaml", small_race + "outputs: [./same.png]\n");
  EXPECT_THAT(refusal("pathreel render in"),
              HasSubstr("in/a.yaml and in/b.yaml would both write 'output/same.png'"));
  EXPECT_TRUE(files("output").empty());
}

TEST_F(Batch, RendersAgainOnlyWhatHasChanged) {
  folder.write("in/a.yaml", still);
  const std::string from_map = "grid: {file: b.txt}\nvideo: {size: 640x360}\noutputs: [b.png]\n";
  folder.write("in/b.yaml", from_map);
  folder.write("in/b.txt", "S..\n..G\n");
  EXPECT_THAT(rendered("in"), ElementsAre("output/a.png", "output/b.png"));
  EXPECT_THAT(rendered("in"), ElementsAre());

  folder.write("in/a.yaml", "# Only a comment is new.\n" + still);
  folder.write("in/b.txt", "S#.\n..G\n");
  EXPECT_THAT(rendered("in"), ElementsAre("output/b.png"));
  folder.write("output/a.png", "damaged");
  EXPECT_THAT(rendered("in"), ElementsAre("output/a.png"));
  remove(folder / "output/b.png");
  EXPECT_THAT(rendered("in"), ElementsAre("output/b.png"));
  for (const char* option : {"--force", "--set look.theme=light", "", "--at 2", "--at 3"}) {
    EXPECT_EQ(rendered(std::string("in ") + option).size(), 2U) << option;
  }
}

TEST_F(Batch, ADryRunListsAndWritesNothing) {
  folder.write("a.yaml", still + "sweep: {seed: 6..7}\n");
  EXPECT_EQ(succeed("pathreel render a.yaml --dry-run --quiet --jobs 1"),
            "would write output/a-seed-6.png\nwould write output/a-seed-7.png\n");
  EXPECT_FALSE(exists(folder / "output"));
}

TEST_F(Batch, ShardsShareTheJobsAndOneFolder) {
  folder.write("in/a.yaml", still + "sweep: {seed: 1..4}\n");
  folder.write("in/b.yaml", still);
  succeed("for k in 1 2 3; do pathreel render in --shard $k/3 --json > $k.json & done; wait");
  std::multiset<std::string> all;
  for (const char* report : {"1.json", "2.json", "3.json"}) {
    const auto outputs = nlohmann::json::parse(contents(folder / report))["outputs"];
    EXPECT_THAT(outputs.size(), ::testing::AnyOf(1U, 2U));
    for (const auto& output : outputs) {
      all.insert(output["file"].get<std::string>());
    }
  }
  EXPECT_THAT(all, ElementsAre("output/a-seed-1.png", "output/a-seed-2.png", "output/a-seed-3.png",
                               "output/a-seed-4.png", "output/b.png"));
  EXPECT_THAT(rendered("in"), ElementsAre());
  EXPECT_EQ(refusal("pathreel render in --shard 0/3"),
            "error: --shard cannot be '0/3'; write K/N with K from 1 to N, as in 2/8\n");
}

TEST_F(Batch, WatchingOutlivesAMistake) {
  const auto with_width = [](int width) {
    return "grid: {file: m.txt}\nalgorithms: [bfs]\noutputs: [a.png]\nvideo: {size: " +
           std::to_string(width) + "x360}\n";
  };
  folder.write("m.txt", "S.G\n");
  folder.write("a.yaml", with_width(480));
  Child watcher(shell_command("exec pathreel render a.yaml --watch"), folder.path());
  const auto round_ends = [&](std::ptrdiff_t rounds) {
    return eventually([&] {
      const std::string told = watcher.err();
      const auto lines = split(told, '\n');
      return std::count(lines.begin(), lines.end(), "note: watching for changes; Ctrl-C stops") >=
             rounds;
    });
  };
  ASSERT_TRUE(round_ends(1));
  folder.write("a.yaml", "gird: {}\n");
  ASSERT_TRUE(round_ends(2));
  EXPECT_THAT(watcher.err(), HasSubstr("did you mean 'grid'?"));
  EXPECT_EQ(probe(folder / "output/a.png").size.width, 480);

  folder.write("a.yaml", with_width(500));
  ASSERT_TRUE(round_ends(3));
  EXPECT_EQ(probe(folder / "output/a.png").size.width, 500);
  const std::string before = contents(folder / "output/a.png");
  folder.write("m.txt", "S#G\n...\n");
  EXPECT_TRUE(eventually([&] { return contents(folder / "output/a.png") != before; }));
  watcher.signal(SIGINT);
  EXPECT_EQ(watcher.wait().status, 130);
}

TEST_F(Batch, WatchingSeesAMapThatIsMendedWhileOtherJobsRun) {
  folder.write("a.yaml", "grid: {file: m.txt}\nvideo: {size: 640x360}\noutputs: [a.png]\n");
  folder.write("b.yaml", "grid: {generator: city}\nvideo: {size: 960x540, duration: 5s}\n");
  Child watcher(shell_command("exec pathreel render a.yaml b.yaml --jobs 1 --watch"),
                folder.path());
  ASSERT_TRUE(eventually([&] { return watcher.err().find("m.txt") != std::string::npos; }));
  folder.write("m.txt", "S.G\n");
  EXPECT_TRUE(eventually([&] { return exists(folder / "output/a.png"); }));
}

TEST_F(Batch, TheGalleryShowsAFailureInPlaceOfTheJob) {
  folder.write("in/a.yaml", "title: Fragile\ngrid: {file: m.txt}\noutputs: [a.svg]\n");
  folder.write("in/b.yaml", "title: Sturdy\n" + still);
  const auto page_with_map = [&](const std::string& map) {
    folder.write("in/m.txt", map);
    shell("for k in 1 2; do pathreel render in --gallery --shard $k/2; done");
    return contents(folder / "output/index.html");
  };
  EXPECT_THAT(page_with_map("S.G\n"), HasSubstr("Fragile"));
  EXPECT_THAT(page_with_map("S?G\n"),
              ::testing::AllOf(HasSubstr("Sturdy"), Not(HasSubstr("Fragile")),
                               HasSubstr("<h2>Failed: a.yaml</h2>"), HasSubstr("in/m.txt:1:2: ")));
  EXPECT_THAT(page_with_map("S.G\n"),
              ::testing::AllOf(HasSubstr("Fragile"), Not(HasSubstr("Failed"))));
  folder.write("in/c.yaml", "grid: {generator: <b>}\nseed: secret\n");
  EXPECT_THAT(
      page_with_map("S.G\n"),
      ::testing::AllOf(HasSubstr("&lt;b&gt;"), Not(HasSubstr("<b>")), Not(HasSubstr("secret"))));
}

TEST_F(Batch, TheGalleryListsTheRunsThatScenesShowUnderTheirWorlds) {
  folder.write("a.yaml",
               "grid: {map: S.G}\noutputs: [a.srt]\nscenes:\n"
               "- {show: card, title: 'A* takes {astar.steps}'}\n"
               "- {title: Short, algorithms: [bfs]}\n"
               "- {title: '{steps} steps', grid: {map: S..G}, algorithms: [dfs]}\n");
  EXPECT_EQ(succeed("pathreel render a.yaml -q --gallery && grep '^<tr>' output/index.html | "
                    "sed -E 's/(<[^>]*>)+/|/g'"),
            "|Short|\n|BFS|3|2|2|optimal\n|4 steps|\n|DFS|4|3|3|optimal\n");
}

TEST_F(Batch, TheJsonKeepsPathsSweptValuesAndMessagesApart) {
  folder.write("in/a.yaml", still + "sweep: {seed: [7], grid.size: [8], look.theme: [light]}\n");
  folder.write("in/b.yaml", "grid: {generator: citty}\nsed: 1\n");
  folder.write("in/c.yaml", "grid: {file: gone.txt}\nsweep: {seed: [3]}\n");
  auto summary = nlohmann::json::parse(shell("pathreel render in --json").out);
  auto& output = summary["outputs"][0];
  EXPECT_EQ(output["input"], "in/a.yaml");
  const auto run = nlohmann::json::parse(succeed("pathreel run in/a.yaml --json"));
  EXPECT_EQ(output["seed"], 7);
  EXPECT_EQ(output["swept"], run["swept"]);
  EXPECT_EQ(output["swept"]["grid.size"], 8);
  EXPECT_EQ(summary["failures"][0],
            nlohmann::json::parse(
                R"({
      "input": "in/b.yaml", "seed": null, "swept": {}, "error":
      "in/b.yaml:1:19: generator cannot be 'citty'; did you mean 'city'?\n)"
                R"(in/b.yaml:2:1: unknown key 'sed' in the scenario; did you mean 'seed'?"})"));
  EXPECT_EQ(summary["failures"][1]["input"], "in/c.yaml");
  EXPECT_EQ(summary["failures"][1]["seed"], 3);
}

}  // namespace
}  // namespace pathreel::test
