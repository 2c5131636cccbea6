#include <gmock/gmock.h>

#include "loading.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::scenario {
namespace {

double weight_of(const Job& job, std::size_t problem, std::size_t run) {
  return job.problems.at(problem).lineup.at(run).options.number("weight");
}

TEST(Overrides, TheCommandLineWinsOverOutputSceneAndTopLevel) {
  const std::string top = city + "look: {theme: light, footer: Top}\n";
  const std::string scene = top + "scenes: [{look: {theme: print}}]\n";
  const std::string output = scene + "outputs: [{file: a.mp4, look: {theme: parchment}}]\n";
  EXPECT_EQ(storyboard_of(top).scenes[0].look.theme, "light");
  EXPECT_EQ(storyboard_of(scene).scenes[0].look.theme, "print");
  EXPECT_EQ(storyboard_of(output).scenes[0].look.theme, "parchment");
  const story::Look look = storyboard_of(output, {{"look.theme=colorblind"}}).scenes[0].look;
  EXPECT_EQ(look.theme, "colorblind");
  EXPECT_EQ(look.footer, "Top");
  EXPECT_EQ(
      storyboard_of(city + "outputs: [{file: a.gif, size: 480x270}]", {{"video.size=64"}}).size,
      (Size{64, 64}));
}

TEST(Overrides, SpeedAndDurationClearEachOtherFromFurtherDown) {
  using Paces = std::vector<double>;
  const auto paces = [](const std::string& yaml, const Overrides& overrides = {}) {
    const story::Storyboard film = storyboard_of(city + yaml, overrides);
    Paces all{film.duration.value_or(0)};
    for (const story::Scene& scene : film.scenes) {
      all.insert(all.end(), {scene.duration.value_or(0), scene.speed.value_or(0)});
    }
    return all;
  };
  const std::string timed = "video: {duration: 9s}\n";
  const std::string scenes = "scenes: [{video: {speed: 2}}, {video: {duration: 3s}}, {}]\n";
  EXPECT_EQ(paces(timed), (Paces{9, 0, 0}));
  EXPECT_EQ(paces(timed, {{"video.speed=5"}}), (Paces{0, 0, 5}));
  EXPECT_EQ(paces(timed + "scenes: [{video: {speed: 2}}]"), (Paces{0, 0, 2}));
  EXPECT_EQ(paces(timed + scenes), (Paces{9, 0, 2, 3, 0, 0, 0}));
  EXPECT_EQ(paces("video: {speed: 7}\n" + scenes), (Paces{0, 0, 2, 3, 0, 0, 7}));
  const std::string output = timed + scenes + "outputs: [{file: a.mp4, speed: 4}]";
  EXPECT_EQ(paces(output), (Paces{0, 0, 4, 0, 4, 0, 4}));
  EXPECT_EQ(paces(output, {{"video.duration=6s"}}), (Paces{6, 0, 0, 0, 0, 0, 0}));
}

TEST(Overrides, SeedAndGridReachEveryScene) {
  const Job job = job_of(city + "title: A\nscenes: [{title: B, seed: 5, grid: {size: 6}}, {}]",
                         {.sets = {"grid.size=[7, 5]", "title=C: #1"}, .seed = "9"});
  ASSERT_EQ(job.problems.size(), 1);
  EXPECT_EQ(job.problems[0].seed, 9);
  EXPECT_EQ(worlds::grid_of(*record(job).problems[0].world).width, 7);
  EXPECT_EQ(job.outputs[0].output.storyboard.title, "C: #1");
  EXPECT_EQ(job.outputs[0].output.storyboard.scenes[0].title, "B");
}

TEST(Overrides, AnEntryIsSetByItsId) {
  EXPECT_EQ(weight_of(job_of(city, {{"algorithms.astar.weight=2"}}), 0, 3), 2);
  const Job twins = job_of(city + "algorithms: [astar, astar]", {{"algorithms.astar-2.weight=3"}});
  EXPECT_EQ(std::pair(weight_of(twins, 0, 0), weight_of(twins, 0, 1)), std::pair(1.0, 3.0));
  const Job lesson = job_of(city + "algorithms: [bfs]\nscenes: [{algorithms: [bfs, astar]}]",
                            {{"algorithms.A*.weight=4"}});
  EXPECT_EQ(weight_of(lesson, 0, 1), 4);
  EXPECT_EQ(weight_of(job_of(city + "algorithms: [{use: astar, weight: 2}]", {{"search.weight=5"}}),
                      0, 0),
            5);
}

TEST(Overrides, ScenesAndOutputsAreSetByNumberAndNullRemoves) {
  const story::Storyboard film = storyboard_of(
      city + "video: {duration: 9s}\nscenes: [{}, {}]\noutputs: [a.mp4]",
      {{"scenes.2.look.colors.path=#00ff00", "outputs.1.fps=12", "video.duration=null"}});
  EXPECT_TRUE(film.scenes[0].look.colors.empty());
  EXPECT_EQ(film.scenes[1].look.colors.at("path"), rgb(0x00ff00));
  EXPECT_EQ(film.fps, 12);
  EXPECT_EQ(film.duration, std::nullopt);
}

TEST(Overrides, PickedAlgorithmsKeepTheirOptions) {
  const Job job = job_of(city +
                             "algorithms: [bfs, {use: astar, weight: 2}]\n"
                             "scenes: [{}, {algorithms: [dfs]}]",
                         {.algorithms = "A*, greedy"});
  for (const story::Scene& scene : job.outputs[0].output.storyboard.scenes) {
    ASSERT_EQ(scene.panels.size(), 2);
    EXPECT_EQ(weight_of(job, scene.panels[0].problem, *scene.panels[0].run), 2);
  }
  EXPECT_EQ(job.problems.at(0).lineup.at(1).id, "greedy");
}

TEST(Overrides, AFaultPointsIntoItsFlag) {
  EXPECT_EQ(faults_of(city, {.sets = {"grid.size", "grid.size=big", "vidoe.fps=3", "seed=[1",
                                      "algorithms.astra.weight=2", "scenes.1.title=x"},
                             .algorithms = "astar,bsf"}),
            (Lines{"--algorithms 1:7: unknown algorithm 'bsf'; did you mean 'bfs'?",
                   "--set 1:1: this gives no value; write KEY=VALUE, as in grid.size=40",
                   "--set 1:1: no entry has the id 'astra'; did you mean 'astar'?",
                   "--set 1:1: there are 0 scenes; write scenes.N.KEY, with N counted from 1",
                   "--set 1:1: unknown key 'vidoe' in the scenario; did you mean 'video'?",
                   "--set 1:8: a [ before here is not closed; add the ], or a missing comma",
                   ("--set 1:11: size cannot be 'big'; write it as WIDTHxHEIGHT, or as one number "
                    "for a square")}));
}

TEST(Sweeps, EachCombinationIsAJob) {
  const auto jobs = jobs_of(city +
                            "title: 'w = {algorithms.astar.weight}'\n"
                            "sweep: {seed: [1..2, 9], algorithms.astar.weight: [1, 1.5]}");
  std::vector<std::pair<std::uint64_t, double>> found;
  found.reserve(jobs.size());
  for (const Job& job : jobs) {
    found.emplace_back(job.problems.at(0).seed, weight_of(job, 0, 3));
  }
  EXPECT_EQ(found, (decltype(found){{1, 1}, {1, 1.5}, {2, 1}, {2, 1.5}, {9, 1}, {9, 1.5}}));
  EXPECT_EQ(jobs[5].swept,
            (decltype(Job::swept){{"seed", "9"}, {"algorithms.astar.weight", "1.5"}}));
  EXPECT_EQ(jobs[5].outputs[0].output.storyboard.title, "w = 1.5");
}

TEST(Sweeps, TheCommandLineReplacesOrAddsASweptKey) {
  const std::string yaml = city + "sweep: {seed: 1..5, grid: {size: [6, 7]}}\noutputs: [a.png]";
  EXPECT_EQ(files_of(jobs_of(yaml, {.sets = {"grid.size=9"}, .seed = "42"})),
            Lines{"a-seed-42-size-9.png"});
  EXPECT_EQ(files_of(jobs_of(yaml, {{"sweep.grid.size=null", "sweep.seed=3..4"}})),
            (Lines{"a-seed-3.png", "a-seed-4.png"}));
}

TEST(Sweeps, EachFaultIsNamed) {
  const std::string many =
      ": this sweep has more than 10,000 combinations; split it, or use 'pathreel study' for many "
      "seeds";
  EXPECT_EQ(faults_of(city + "sweep: {seed: 0..18446744073709551615}"), Lines{"2:9" + many});
  EXPECT_EQ(faults_of(city + "sweep: {seed: 1..200, grid.size: 5..200}"), Lines{"2:23" + many});
  EXPECT_EQ(faults_of(city + "sweep: {seed: 5..1}"),
            Lines{"2:15: the range '5..1' falls; write it as 1..5"});
  EXPECT_EQ(faults_of(city + "sweep: {seed: [1, 1]}"),
            Lines{"2:19: seed takes the value '1' twice; keep one"});
  EXPECT_EQ(
      faults_of(city + "sweep: {grid.sise: [5, 6], look.theme: [dark, lite]}"),
      (Lines{"2:9: unknown key 'sise' in grid; did you mean 'size'?",
             "2:47: theme cannot be 'lite'; use dark, light, parchment, colorblind or print"}));
}

}  // namespace
}  // namespace pathreel::scenario
