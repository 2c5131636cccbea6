#include <gmock/gmock.h>

#include "loading.hpp"
#include "support/files.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::scenario {
namespace {

const std::string lesson = R"(title: Why A* beats Dijkstra
grid: {generator: city, size: 12}
scenes:
  - {title: Cheapest routes, show: card, text: "Which cells must we look at?"}
  - title: One step at a time
    algorithms: [astar]
    look: {layout: explain}
    cues:
      - {at: 5, say: "Three cells tie here.", hold: 4s, highlight: [[2, 3]]}
      - {at: 9, quiz: next}
  - title: The race
    algorithms: [dijkstra, astar]
    video: {duration: 15s}
    cues:
      - {when: found, of: A*, say: "A* is done after {astar.expanded} steps."}
      - {at: end, quiz: {ask: "Cheaper?", choices: [Dijkstra, "A*", Neither], answer: Neither}}
  - {title: The numbers, show: dashboard, algorithms: [dijkstra, astar]}
)";

worlds::Grid grid_of(const ProblemSpec& problem) {
  Notices notices;
  return worlds::grid_of(*problem.world->build(problem.seed, false, notices));
}

TEST(Scenes, ALessonOnOneWorldSearchesItOnce) {
  const Job job = job_of(lesson);
  ASSERT_EQ(job.problems.size(), 1);
  EXPECT_EQ(job.problems[0].lineup.size(), 4);
  const auto& scenes = job.outputs[0].output.storyboard.scenes;
  ASSERT_EQ(scenes.size(), 4);
  EXPECT_EQ(scenes[0].show, story::Show::card);
  EXPECT_EQ(scenes[0].text, "Which cells must we look at?");
  EXPECT_EQ(scenes[1].look.layout, story::Layout::explain);
  EXPECT_EQ(scenes[1].panels.at(0).run, 3);
  EXPECT_EQ(scenes[2].look.layout, story::Layout::race);
  EXPECT_EQ(scenes[2].duration, 15);
  EXPECT_EQ(scenes[3].show, story::Show::dashboard);
  EXPECT_EQ(labels_of(scenes[3]), (Lines{"Dijkstra", "A*"}));
}

TEST(Scenes, CuesAndQuizzesAreRead) {
  const auto scenes = storyboard_of(lesson).scenes;
  const story::Cue& tie = scenes[1].cues.at(0);
  EXPECT_EQ(std::tuple(tie.trigger, tie.step, tie.say, tie.hold),
            std::tuple(story::Trigger::step, 5, "Three cells tie here.", 4));
  EXPECT_EQ(tie.highlight, (std::vector<PlaceName>{Point{2, 3}}));
  EXPECT_TRUE(scenes[1].cues.at(1).quiz->next);
  EXPECT_EQ(scenes[2].cues.at(0).trigger, story::Trigger::found);
  EXPECT_EQ(scenes[2].cues.at(0).of, "astar");
  const story::Cue& last = scenes[2].cues.at(1);
  EXPECT_EQ(last.trigger, story::Trigger::end);
  EXPECT_EQ(last.quiz->choices.at(last.quiz->answer), "Neither");

  const story::Cue other =
      storyboard_of(city +
                    "cues: {when: replan, nth: 2, speed: 4, rewind: 1, highlight: [-1, 2],\n"
                    "  quiz: {ask: next, countdown: 3s}}")
          .scenes[0]
          .cues.at(0);
  EXPECT_EQ(std::tuple(other.trigger, other.nth, other.speed, other.rewind, other.quiz->countdown),
            std::tuple(story::Trigger::replan, 2, 4, 1, 3));
  EXPECT_EQ(other.highlight, (std::vector<PlaceName>{Point{-1, 2}}));
  EXPECT_TRUE(other.quiz->next);
}

TEST(Scenes, ANameIsATopLevelIdOrANewEntry) {
  const Job job = job_of(city + R"(algorithms: [astar, {use: astar, weight: 2, id: hasty}]
scenes:
  - algorithms: [hasty, bfs]
  - algorithms: [astar]
  - algorithms: [{use: astar, weight: 5}]
)");
  const auto& scenes = job.outputs[0].output.storyboard.scenes;
  EXPECT_EQ(labels_of(scenes[0]), (Lines{"A* (weight 2)", "BFS"}));
  ASSERT_EQ(job.problems.size(), 2) << "the third scene's astar is another search";
  EXPECT_EQ(job.problems[0].lineup.at(0).options.number("weight"), 2);
  EXPECT_EQ(scenes[1].panels.at(0).run, 2);
  EXPECT_EQ(scenes[2].panels.at(0).problem, 1);
}

TEST(Scenes, ANameDoesNotTakeTheOptionsOfADefaultLineup) {
  const std::string puzzle = "puzzle: {size: 3, shuffle: 9}\n";
  const std::string scene = puzzle + "scenes: [{algorithms: [astar]}]";
  for (const Job& job : {job_of(scene), job_of(scene, {{"algorithms.astar-2.weight=2"}}),
                         job_of(puzzle, {.algorithms = "astar"})}) {
    EXPECT_EQ(record(job).problems.at(0).runs.at(0).method.heuristic,
              record(job_of(puzzle + "algorithms: [astar]")).problems[0].runs[0].method.heuristic);
    EXPECT_FALSE(job.problems[0].lineup.at(0).options.given("heuristic"));
  }
}

TEST(Scenes, AWorldMergesKeyByKeyAndANewSourceClearsTheOld) {
  const Job job =
      job_of(R"(grid: {generator: city, size: 9, obstacles: 0.1, diagonal: cut, goal: [7, 1]}
scenes:
  - grid: {size: 11}
  - grid: {generator: prim, goal: null}
  - grid: {map: S.G}
  - puzzle: {size: 3, shuffle: 4}
  - seed: 2
)");
  ASSERT_EQ(job.problems.size(), 5);
  const worlds::Grid larger = grid_of(job.problems[0]);
  EXPECT_EQ(std::tuple(larger.width, larger.point(larger.goals[0]), larger.diagonal),
            std::tuple(11, Point{7, 1}, worlds::Diagonal::cut));
  const worlds::Grid maze = grid_of(job.problems[1]);
  EXPECT_EQ(std::tuple(maze.generator, maze.point(maze.goals[0])), std::tuple("prim", Point{7, 7}));
  const worlds::Grid drawn = grid_of(job.problems[2]);
  EXPECT_EQ(std::tuple(drawn.width, drawn.goals[0], drawn.diagonal),
            std::tuple(3, 2, worlds::Diagonal::cut));
  EXPECT_EQ(job.problems[3].lineup.size(), 3) << "a puzzle has its own default lineup";
  EXPECT_EQ(job.problems[4].seed, 2);
}

TEST(Scenes, GeneratorsCarveSideBySideWithoutASearch) {
  const std::string mazes = "grid: {generator: [prim, caves], size: 15, loops: 0.5}\n";
  const Job job = job_of(mazes + "look: {carving: only}");
  ASSERT_EQ(job.problems.size(), 2);
  EXPECT_TRUE(job.problems[0].lineup.empty());
  EXPECT_EQ(grid_of(job.problems[1]).generator, "caves");
  const story::Scene& scene = job.outputs[0].output.storyboard.scenes[0];
  EXPECT_EQ(labels_of(scene), (Lines{"Prim", "Caves"}));
  EXPECT_EQ(scene.panels[1].run, std::nullopt);
  EXPECT_EQ(labels_of(storyboard_of(mazes).scenes[0]), (Lines{"Prim · A*", "Caves · A*"}));
}

TEST(Scenes, AStudyHasItsSeedsAndAProblemForEachSweptValue) {
  const Job job =
      job_of(city + "scenes: [{}, {show: study, seeds: 5..9, sweep: {grid.size: [6, 7]}}]");
  const StudySpec& study = job.outputs[0].studies.at(1);
  EXPECT_EQ(std::pair(study.first_seed, study.last_seed), std::pair(5UL, 9UL));
  EXPECT_EQ(study.swept_key, "grid.size");
  EXPECT_EQ(study.swept_values, (Lines{"6", "7"}));
  EXPECT_EQ(grid_of(study.problems.at(1)).width, 7);
  EXPECT_EQ(job.problems.size(), 1);
  EXPECT_EQ(job_of(city + "scenes: [{show: study}]").problems.size(), 1);
}

TEST(Scenes, AnOutputPicksAScene) {
  const Job job = job_of(lesson + R"(outputs:
  - "clip-{scene}.mp4"
  - {file: a.mp4, scene: the race, steps: 10..end}
  - {file: b.pdf, show: worksheet}
  - {file: c.png, show: dashboard}
)");
  EXPECT_EQ(files_of({job}), (Lines{"clip-1.mp4", "clip-2.mp4", "clip-3.mp4", "clip-4.mp4", "a.mp4",
                                    "b.pdf", "c.png"}));
  const auto only_scene = [&](std::size_t output) {
    const auto& scenes = job.outputs[output].output.storyboard.scenes;
    EXPECT_EQ(scenes.size(), 1);
    return scenes.at(0);
  };
  EXPECT_EQ(only_scene(1).title, "One step at a time");
  EXPECT_EQ(only_scene(4).title, "The race");
  EXPECT_EQ(only_scene(4).steps->first, 10);
  EXPECT_TRUE(only_scene(4).steps->clip);
  EXPECT_EQ(std::pair(only_scene(5).title, only_scene(5).show),
            std::pair(std::string("One step at a time"), story::Show::worksheet));
  EXPECT_EQ(only_scene(6).title, "The numbers");
}

TEST(Scenes, APreviewOfOneSceneDoesNotReplaceTheFilm) {
  const std::string outputs =
      "outputs: [a.mp4, 'b{scene}.gif', {file: c.pdf, show: key, scene: 3}]";
  EXPECT_EQ(files_of(jobs_of(lesson + outputs, {.scene = "2"})),
            (Lines{"a-scene-2.mp4", "b2.gif"}));
  EXPECT_EQ(files_of(jobs_of(lesson + outputs, {.scene = "2", .files = {"a.mp4"}})),
            Lines{"a.mp4"});
}

TEST(Scenes, AClipTakesItsLengthFromTheFilmUnlessItIsGivenOne) {
  const std::string yaml = lesson + "video: {duration: 2m}\nnarration: talk.wav";
  EXPECT_EQ(storyboard_of(yaml).narration->file, "course/talk.wav");
  const story::Output clip = job_of(yaml, {.scene = "2"}).outputs[0].output;
  EXPECT_EQ(clip.storyboard.duration, std::nullopt);
  EXPECT_FALSE(clip.storyboard.narration);
  EXPECT_EQ(std::pair(clip.excerpt->film.duration, clip.excerpt->scene),
            std::pair(std::optional(120.0), 1UL));
  EXPECT_EQ(storyboard_of(yaml, {.sets = {"video.duration=3s"}, .scene = "2"}).duration, 3);
}

TEST(Scenes, ABareMapOrPuzzleGetsTheDefaultLineup) {
  test::TempDir folder;
  const Job map = load_file(folder.write("my café.txt", "#####\n#S.G#\n#####\n"), {}).at(0);
  EXPECT_EQ(files_of({map}).at(0), "my café.mp4");
  EXPECT_EQ(record(map).problems.at(0).runs.at(3).result.moves, 2);
  const Job puzzle = load_file(folder.write("board.txt", "2\n1 2\n0 3\n"), {}).at(0);
  EXPECT_EQ(record(puzzle).problems.at(0).runs.at(2).result.moves, 1);
}

TEST(Scenes, AllOfAFilesFaultsComeAtOnceAndEachOnce) {
  EXPECT_EQ(
      faults_of(R"(seed: -1
grid: {generator: city, sise: 9}
look: {theme: drak}
video: {fps:30}
scenes:
  - {text: Hello}
  - algorithms: [astar]
    cues:
      - {say: Hello}
      - {at: 3}
      - {at: found, of: bfs, hold: 1s}
      - {at: 1, quiz: {ask: Which, choices: [BFS, DFS], answer: A*}}
  - {show: study, seeds: 9..1}
)"),
      (Lines{"1:7: seed cannot be '-1'; use a whole number from 0 to 18446744073709551615",
             "2:25: unknown key 'sise' in grid; did you mean 'size'?",
             "3:15: theme cannot be 'drak'; did you mean 'dark'?",
             "4:9: unknown key 'fps:30' in video; put a space after the colon",
             "6:12: text goes only with 'show: card'; add that, or remove it",
             "9:9: this cue has no moment; add a step as at, or an event as when",
             "10:9: this cue does nothing; add say, hold, highlight, speed, rewind or quiz",
             "11:14: a cue cannot be at 'found'; use a step or end, or name an event with when",
             "11:25: this scene has no entry 'bfs'; use astar",
             "12:65: the answer 'A*' is not among the choices; use BFS or DFS",
             "13:26: seeds cannot be '9..1'; write a rising range, as 1..100"}));
}

TEST(Scenes, WhatIsNoScenarioOrTooLargeIsRefused) {
  EXPECT_EQ(faults_of("# nothing\n"),
            Lines{"0:0: the scenario is empty; start one with 'pathreel new'"});
  EXPECT_EQ(faults_of("title: x"), Lines{"1:1: there is no world to search; add 'grid: {generator: "
                                         "city}', a map, a graph or a puzzle"});
  EXPECT_EQ(faults_of(city + "algorithms: []"),
            Lines{"2:13: algorithms is empty; name one, or leave the key out"});
  EXPECT_EQ(faults_of(city + "title: " + std::string(10'001, 'x')),
            Lines{"2:8: this text has more than 10,000 characters; shorten it"});
  std::string many = city + "sweep: {seed: 1..5000}\nscenes:\n";
  for (int scene = 0; scene < 100; ++scene) {
    many += "  - {}\n";
  }
  EXPECT_EQ(faults_of(many),
            Lines{"1:1: written out for every job, scene and output, this scenario would pass "
                  "500 MB; split it, or keep a large map in a file of its own"});
  EXPECT_EQ(faults_of(city + "puzzle: {size: 3, shuffle: 2}"),
            Lines{"2:9: both grid and puzzle are given; keep one"});
  EXPECT_EQ(faults_of("grid: {generator: [prim, wilson, caves]}\n"
                      "algorithms: [bfs, bfs, bfs, bfs, bfs, bfs]"),
            Lines{"1:19: this makes 18 panels, and a frame holds 16; share them among scenes"});
  EXPECT_EQ(faults_of(city + "video: {duration: 1000m}"),
            Lines{"2:19: duration cannot be '1000m'; use a time from 0.01s to 14400s"});
}

}  // namespace
}  // namespace pathreel::scenario
