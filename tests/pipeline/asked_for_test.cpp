#include <string>
#include <vector>

#include "pipeline/job_trace.hpp"
#include "pipeline/needed_searches.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class AskedFor : public Workplace {
 protected:
  /// For each problem: "-" if it is not built, "world" if it is not searched, or "runs".
  std::vector<std::string> work_for(const scenario::Overrides& overrides) {
    const scenario::Job job =
        pipeline::narrowed_to_outputs(scenario::load_file(folder / "a.yaml", overrides).at(0));
    Notices unheard;
    trace::Trace trace = pipeline::build_worlds(job, false, unheard);
    pipeline::run_searches(job, {}, trace);
    std::vector<std::string> work;
    for (const trace::Problem& problem : trace.problems) {
      work.emplace_back(!problem.world                      ? "-"
                        : problem.runs.at(0).events.empty() ? "world"
                                                            : "runs");
    }
    return work;
  }

  const std::string town = "grid: {generator: city, size: 8}\nvideo: {size: 480x270, fps: 2}\n";
};

TEST_F(AskedFor, EachSceneKeepsItsOwnEntryOfAnId) {
  for (const std::string first : {"{algorithms: [dijkstra, astar]}", "{title: Default lineup}"}) {
    folder.write("a.yaml",
                 town + "scenes: [" + first + ", {algorithms: [{use: astar, weight: 5}]}]");
    const scenario::Job job = scenario::load_file(folder / "a.yaml", {.algorithms = "astar"}).at(0);
    std::vector<double> weights;
    for (const scenario::SceneSearches& scene : job.scenes) {
      const story::Panel& panel = scene.panels.at(0);
      weights.push_back(job.problems[panel.problem].lineup[*panel.run].options.number("weight"));
    }
    EXPECT_THAT(weights, ElementsAre(1, 5)) << first;
  }
}

TEST_F(AskedFor, CuesOfAnEntryThatIsLeftOutBlockNothing) {
  folder.write("a.yaml", town +
                             "algorithms: [dijkstra, astar]\ncues:\n"
                             "- {at: 1, of: dijkstra, say: One}\n"
                             "- {at: 2, say: 'Two {dijkstra.cost}'}\n- {at: 3, say: Three}\n");
  succeed("pathreel run a.yaml --set algorithms=astar && pathreel run a.yaml --trace all.jsonl");
  succeed("pathreel run a.yaml --algorithms astar --trace t.jsonl && pathreel verify t.jsonl");
  succeed("pathreel verify t.jsonl --against a.yaml --as astar");
  EXPECT_EQ(shell("pathreel render a.yaml --algorithms astar -o a.srt").err,
            "note: the cues that follow 'dijkstra' are left out, as it is not in the lineup\n"
            "note: a cue is left out with this lineup ({dijkstra.cost} names no entry of this "
            "scene)\n");
  EXPECT_EQ(succeed("grep '^[A-Z]' a.srt"), "Three\n");
  succeed("pathreel render t.jsonl -o b.srt && cmp a.srt b.srt");
  succeed("pathreel render all.jsonl --algorithms astar -o c.srt && cmp a.srt c.srt");
  EXPECT_THAT(
      refusal("sed -i 's/of: dijkstra/of: nobody/' a.yaml; pathreel run a.yaml --algorithms astar"),
      HasSubstr("this scene has no entry 'nobody'"));
}

TEST_F(AskedFor, OnlyTheWorldsThatAnOutputShowsAreSearched) {
  folder.write("a.yaml", town +
                             "scenes:\n- {show: card, text: Hello}\n"
                             "- {seed: 2, algorithms: [bfs], video: {duration: 1s}}\n"
                             "- {seed: 3, show: card, text: '{bfs.cost}'}\n");
  EXPECT_THAT(work_for({.scene = "1", .files = {"a.png"}}), ElementsAre("-", "-", "-"));
  EXPECT_THAT(work_for({.scene = "3", .files = {"a.gif"}}), ElementsAre("-", "-", "runs"));
  EXPECT_THAT(work_for({.scene = "2", .files = {"a.mp4"}}), ElementsAre("world", "runs", "world"));
  EXPECT_THAT(work_for({.files = {"a.mp4"}}), ElementsAre("runs", "runs", "runs"));
  succeed("pathreel render a.yaml --scene 1 -o card.png");
  succeed("pathreel render a.yaml --scene 2 -o a.mp4 && pathreel verify a.mp4");
}

TEST_F(AskedFor, ASceneLooksTheSameWhetherOrNotTheOthersAreSearched) {
  folder.write("a.yaml",
               town + "scenes: [{algorithms: [bfs, dfs]}, {seed: 2, algorithms: [astar, dfs]}]");
  succeed("pathreel render a.yaml --scene 2 -o alone.png");
  succeed("pathreel render a.yaml --scene 2 -o all.png -o all.jsonl && cmp alone.png all.png");
}

TEST_F(AskedFor, CheckRefusesWhatRenderWouldAndNamesTheCause) {
  const auto refused = [&](const std::string& keys) {
    folder.write("a.yaml", keys);
    const std::string message = refusal("pathreel check a.yaml");
    EXPECT_EQ(refusal("pathreel render a.yaml"), message);
    const std::size_t start = message.find(' ') + 1;
    return message.substr(start, message.find('\n') - start);
  };
  const std::string row = "grid: {map: S.G}\noutputs: a.gif\n";
  EXPECT_EQ(refused(row + "video: {size: 100x60}"),
            "a frame of 100 × 60 is too small for 4 panels; raise video.size or show fewer");
  EXPECT_EQ(refused(row + "video: {fps: 1, duration: 2s}\nscenes: [{}, {}, {}, {}]"),
            "2 s at 1 fps is 2 frames, too few for 4 scenes; raise the fps or lengthen the film");
  EXPECT_EQ(refused("grid: {generator: [backtracker, prim, kruskal]}\nlook: {layout: explain}"),
            "the explain layout shows one or two panels, and these generators make 3; name fewer, "
            "or give each a scene");
  EXPECT_EQ(refused(row + "look: {colors: {path: '#ffd54f80'}}"),
            "the colour '#ffd54f80' has an opacity, and colours are solid; write \"#ffd54f\"");
}

}  // namespace
}  // namespace pathreel::test
