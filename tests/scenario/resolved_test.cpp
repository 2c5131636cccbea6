#include <gmock/gmock.h>

#include "loading.hpp"
#include "scenario/recorded.hpp"
#include "scenario/resolved.hpp"
#include "support/files.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::scenario {
namespace {

std::string resolved_text(const std::string& yaml) {
  return to_yaml(record(job_of(yaml)).scenario);
}

/// The resolved scenario and the trace must both stand in for the original.
void expect_round_trip(const Job& job) {
  const trace::Trace trace = record(job);
  const std::string yaml = to_yaml(trace.scenario);
  SCOPED_TRACE(yaml);
  const Job again = load(parse(yaml), job.name, job.folder, {}).at(0);
  EXPECT_EQ(describe(again), describe(job));
  const trace::Trace retraced = record(again);
  EXPECT_EQ(trace::digest(retraced), trace::digest(trace));
  EXPECT_EQ(describe(load_recorded(trace, job.name, job.folder, {})), describe(job));
  const Value shown = resolved(job, trace.problems, {.relative_to = job.folder});
  EXPECT_EQ(describe(load(parse(to_yaml(shown)), job.name, job.folder, {}).at(0)), describe(job));
}

TEST(Resolved, EveryFeatureAndTemplateReloadsToTheSameJob) {
  int count = 0;
  for (const char* folder : {"scenarios/features", "scenarios/templates"}) {
    for (const auto& entry : std::filesystem::directory_iterator(test::source_dir() / folder)) {
      if (entry.path().extension() == ".yaml") {
        expect_round_trip(load_file(entry.path(), {}).back());
        ++count;
      }
    }
  }
  EXPECT_GT(count, 30);
}

TEST(Resolved, AwkwardScenariosReloadToTheSameJob) {
  for (const char* rest : {
           "scenes: [{}, {grid: {diagonal: never}}, {algorithms: [{use: astar, ties: low-h}]}]",
           "scenes: [{}, {algorithms: [{use: astar, heuristic: manhattan}]}]",
           "scenes: [{}, {grid: {diagonal: cut}}, {grid: {generator: prim}}, {grid: {map: S.G}}]",
           "scenes: [{puzzle: {size: 3, shuffle: 6}}, {seed: 4, search: {weight: 3}}]",
           "scenes: [{grid: {changes: [{after: 1, wall: [3, 3]}]}}, {grid: {goals: [[1, 6]]}}]",
           "scenes: [{show: study, seeds: 1..2, grid: {size: 9}}]",
           "scenes: [{}, {show: study, seeds: 1..2, sweep: {grid.diagonal: [never, cut]}}]",
           "scenes: [{}, {show: study, seeds: 1..2, sweep: {grid.generator: [prim, caves]}}]",
           "scenes: [{}, {look: {footer: null}}]\nlook: {footer: x}",
           "scenes: [{video: {size: 100}}, {}]\noutputs: ['{scene}.mp4']",
           "scenes: [{video: {quality: draft}}, {}]\noutputs: ['{scene}.mp4', '{scene}.gif']",
           "scenes: [{video: {quality: draft}}, {}]\noutputs: ['{scene}.mp4', a.mp4]",
           "scenes: [{video: {preset: shorts}}]\noutputs: [a.mp4, a.gif, {file: b.png, size: 99}]",
           "algorithms: [astar, {use: astar, weight: 2}]\nscenes: [{algorithms: [astar-2, bfs]}]",
           "video: {size: 853x481, fps: 60}\noutputs: [a.mp4, a.gif, a.png]",
           "outputs: [a.webp, {file: a.mp4, preset: shorts}, {file: b.mp4, quality: draft}]",
           "title: '007'\nnarration: ../talk.wav\nlook: {logo: a/b.png, font: c.otf}",
           "seed: 18446744073709551615\nvideo: {preset: square, quality: draft, recipe: no}",
       }) {
    expect_round_trip(job_of(city + rest));
  }
}

TEST(Resolved, ATopLevelWithoutAWorldTakesNoneFromItsScenes) {
  for (const char* scenes : {"[{grid: {map: S.G}}, {puzzle: {tiles: [[1, 2], [0, 3]]}}]",
                             "[{puzzle: {size: 3, shuffle: 4}}]", "[{grid: {map: S.G}}]"}) {
    const std::string yaml = std::string("scenes: ") + scenes;
    EXPECT_TRUE(resolved_text(yaml).starts_with("seed: 1\nlook:")) << resolved_text(yaml);
    expect_round_trip(job_of(yaml));
    expect_round_trip(job_of(yaml + "\nalgorithms: [bfs, astar]"));
  }
}

TEST(Resolved, DefaultsAreFilledIn) {
  EXPECT_EQ(resolved_text("grid: {generator: city}\nalgorithms: [bfs]"), R"(seed: 1
grid:
  generator: city
  size: [20, 20]
  obstacles: 0.2
  start: [1, 1]
  goal: [-2, -2]
  ensure_path: true
  diagonal: never
  diagonal_cost: sqrt2
algorithms:
  - use: bfs
    id: bfs
    label: BFS
    goal_test: pop
    mark: push
    prune: reached
    order: [up, down, left, right]
look:
  theme: dark
  layout: race
  color_by: order
  view: cells
  walls: block
  carving: skip
  chart: true
  cell_names: xy
video:
  recipe: true
outputs:
  - {file: "{name}.mp4", size: 1920x1080, fps: 30, quality: standard}
  - {file: "{name}.trace.jsonl.zst"}
)");
}

TEST(Resolved, VideoShowsItsDefaultsAndAnOutputThoseOfItsOwn) {
  const Job job = job_of(city + "outputs: [a.mp4, a.gif]");
  const Value shown = resolved(job, record(job).problems, {.relative_to = job.folder});
  EXPECT_EQ(to_json(*shown.find("video")),
            R"({"size":"1920x1080","fps":30,"quality":"standard","recipe":true})");
  EXPECT_EQ(to_json(*shown.find("outputs")),
            R"([{"file":"a.mp4"},{"file":"a.gif","size":"960x540","fps":25}])");
}

TEST(Resolved, ScenesWithVideoKeysOfTheirOwnHideNoDefaults) {
  const Job job =
      job_of(city + "scenes: [{video: {size: 100}}, {}]\noutputs: ['{scene}.mp4', '{scene}.gif']");
  const Value shown = resolved(job, record(job).problems, {.relative_to = job.folder});
  EXPECT_EQ(to_json(*shown.find("video")),
            R"({"size":"1920x1080","fps":30,"quality":"standard","recipe":true})");
  EXPECT_EQ(to_json(*shown.find("outputs")),
            R"([{"file":"{scene}.mp4"},{"file":"{scene}.gif","scene":1,"fps":25},)"
            R"({"file":"{scene}.gif","scene":2,"size":"960x540","fps":25}])");
}

TEST(Resolved, AnOutputThatSpellsOutTheDefaultsStillWinsOverItsScene) {
  const std::string yaml = city + "scenes: [{video: {size: 100}}]\n" +
                           "outputs: [{file: a.mp4, size: 1920x1080, fps: 30, quality: standard}]";
  EXPECT_EQ(storyboard_of(yaml, {{"title=A"}}).size, (Size{1920, 1080}));
}

TEST(Resolved, TheCommandLineActsOnItAsOnTheOriginal) {
  for (const std::string world : {"city", "prim", "caves", "terrain"}) {
    const std::string yaml = "grid: {generator: " + world + ", size: 15}\n" +
                             "algorithms: [bfs, astar]\noutputs: [a.mp4, 'b{seed}.gif']";
    for (const Overrides& overrides : std::vector<Overrides>{
             {{"grid.size=24"}},
             {{"search.ties=lifo", "look.theme=light"}},
             {{"video.quality=draft"}},
             {{"video.preset=youtube"}},
             {{"video.size=640x360", "video.speed=9"}},
             {.seed = "5"},
             {.algorithms = "astar,dfs"},
             {.files = {"c.gif"}},
         }) {
      const Job original = job_of(yaml, overrides);
      const Job reloaded = job_of(resolved_text(yaml), overrides);
      EXPECT_EQ(describe(reloaded), describe(original));
      EXPECT_EQ(trace::digest(record(reloaded)), trace::digest(record(original))) << world;
    }
  }
}

TEST(Resolved, EndsThatOneSeedPutsInTheCornersAreNotKeptForOthers) {
  const std::string yaml = "seed: 9\ngrid: {generator: rooms, size: 11x7}\nalgorithms: [bfs]";
  const auto digest_at_seed_1 = [](const std::string& text) {
    return trace::digest(record(load(parse(text), "a", {}, {.seed = "1"}).at(0)));
  };
  EXPECT_EQ(digest_at_seed_1(resolved_text(yaml)), digest_at_seed_1(yaml));
}

TEST(Resolved, ALabelDoesNotOutliveTheOptionThatItQuotes) {
  const std::string yaml = resolved_text(city + "algorithms: [astar, {use: astar, weight: 2}]");
  EXPECT_EQ(labels_of(storyboard_of(yaml, {{"algorithms.astar-2.weight=3"}}).scenes[0]),
            (Lines{"A* (weight 1)", "A* (weight 3)"}));
}

TEST(Resolved, PathsAreRelativeAndFlagsOfOneRenderAreLeftOut) {
  test::TempDir folder;
  const std::string map = folder.write("maps/a.txt", "S.G\n").string();
  const auto file = folder.write("week/a.yaml", "grid: {file: '" + map + "'}\nnarration: a.wav\n");
  const Job job = load_file(file, {.at = "1", .scene = "1", .files = {"x.png"}}).at(0);
  const trace::Trace trace = record(job);
  const Value moved = resolved(job, trace.problems, {.relative_to = folder / "out"});
  EXPECT_EQ(moved.find("grid")->find("file")->text, "../maps/a.txt");
  EXPECT_EQ(moved.find("narration")->text, "../week/a.wav");
  EXPECT_EQ(to_json(trace.scenario), to_json(record(load_file(file, {}).at(0)).scenario));
  EXPECT_EQ(trace.scenario.find("grid")->find("file"), nullptr);
}

TEST(Recorded, ATraceIsRestyledAndPickedFrom) {
  const trace::Trace trace = record(job_of(city));
  const Job job = load_recorded(
      trace, "kept", "",
      {.sets = {"look.theme=light", "algorithms.bfs.label=Wide"}, .algorithms = "astar,bfs"});
  EXPECT_TRUE(job.problems.empty());
  EXPECT_EQ(files_of({job}), Lines{"kept.mp4"});
  const story::Scene& scene = job.outputs[0].output.storyboard.scenes.at(0);
  EXPECT_EQ(scene.look.theme, "light");
  EXPECT_EQ(labels_of(scene), (Lines{"A*", "Wide"}));
  EXPECT_EQ(scene.panels[0].run, 3);
  EXPECT_EQ(scene.panels[1].run, 0);
}

TEST(Recorded, WhatWouldChangeASearchIsRefused) {
  const trace::Trace trace = record(job_of(city));
  const auto faults = [&](const Overrides& overrides) {
    return faults_in([&] { load_recorded(trace, "kept", "", overrides); });
  };
  const std::string refusal =
      " 1:1: this would change the searches that the trace records; pick runs with --algorithms, "
      "or change the scenario that 'pathreel export TRACE --to scenario' gives";
  EXPECT_EQ(faults({.seed = "2"}), Lines{"--seed" + refusal});
  EXPECT_EQ(faults({{"grid.size=9"}}), Lines{"--set" + refusal});
  EXPECT_EQ(faults({{"algorithms.astar.weight=2"}}), Lines{"--set" + refusal});
  EXPECT_EQ(faults({.algorithms = "bfs,greedy"}),
            Lines{"--algorithms 1:5: the trace has no run 'greedy'; use bfs, dfs, dijkstra or "
                  "astar"});
}

TEST(Recorded, RunsThatNoScenarioDescribesEachGetAPanel) {
  trace::Trace trace = record(job_of(city + "title: Kept\nalgorithms: [bfs]"));
  trace.problems[0].runs.push_back({.id = "mine", .label = "Mine"});
  const auto scene = [&](const Overrides& overrides) {
    return load_recorded(trace, "kept", "", overrides).outputs.at(0).output.storyboard.scenes.at(0);
  };
  EXPECT_EQ(scene({}).title, "Kept");
  EXPECT_EQ(labels_of(scene({})), (Lines{"BFS", "Mine"}));
  trace.scenario = {};
  EXPECT_EQ(labels_of(scene({.sets = {"algorithms.mine.label=Ada"}, .algorithms = "mine"})),
            Lines{"Ada"});
}

}  // namespace
}  // namespace pathreel::scenario
