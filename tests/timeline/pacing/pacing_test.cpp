#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "support/lesson.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using timeline::Moment;

const std::string city = "seed: 42\ngrid: {generator: city}\n";

TEST(Pacing, ADurationIsExactToTheFrameAtAnySize) {
  for (const std::string size : {"5", "300"}) {
    Lesson lesson("grid: {generator: city, size: " + size + "}\nvideo: {duration: 10s}\n");
    EXPECT_EQ(lesson.timeline().frame_count(), 300);
    EXPECT_THAT(lesson.notices.lines(), IsEmpty());
  }
}

TEST(Pacing, TheFirstFrameIsUntouchedAndTheLastIsFinalHoweverShortTheFilm) {
  for (const std::string duration : {"0.1s", "1s", "20s", "3m"}) {
    Lesson lesson(fmt::format("{}video: {{duration: {}}}\n", city, duration));
    EXPECT_EQ(lesson.timeline().frame(0).step, 0);
    const Moment last = lesson.timeline().frame(lesson.timeline().frame_count() - 1);
    EXPECT_EQ(last.closing, 1);
    for (std::size_t panel = 0; panel < 4; ++panel) {
      EXPECT_EQ(last.panels[panel].events, lesson.run(panel).events.size());
      EXPECT_EQ(last.panels[panel].traced, 1);
    }
    EXPECT_EQ(lesson.timeline().still({}), last);
  }
}

TEST(Pacing, PanelsShareOneClockAndEachIsTracedBackWhenItFinishes) {
  Lesson lesson(city);
  std::int64_t clock = 0;
  bool traced_while_others_search = false;
  for (const Moment& moment : lesson.frames()) {
    ASSERT_GE(moment.step, clock);
    clock = moment.step;
    for (std::size_t panel = 0; panel < 4; ++panel) {
      const timeline::Position& position = moment.panels[panel];
      const std::int64_t all = lesson.run(panel).result.expanded;
      ASSERT_EQ(position.step, std::min(clock, all));
      ASSERT_EQ(position.finished, clock >= all);
      ASSERT_TRUE(position.finished || position.traced == 0);
    }
    traced_while_others_search |= moment.panels[1].traced == 1 && !moment.panels[0].finished;
  }
  EXPECT_TRUE(traced_while_others_search);
}

TEST(Pacing, TheFirstStepsCanBeFollowedAndTheResultRead) {
  Lesson lesson("grid: {generator: city, size: 100}\n");
  const std::vector<Moment> frames = lesson.frames();
  const auto count = [&](auto test) { return std::count_if(frames.begin(), frames.end(), test); };
  EXPECT_GE(count([](const Moment& m) { return m.step == 1; }), 4);
  EXPECT_GE(count([](const Moment& m) { return m.step == 2; }), 3);
  EXPECT_GE(count([&](const Moment& m) { return m == frames.back(); }), 90);
  EXPECT_THAT(frames.size(), testing::AllOf(testing::Gt(300U), testing::Lt(900U)));
}

TEST(Pacing, ASpeedIsStepsASecond) {
  Lesson lesson(city + "video: {speed: 30}\n");
  EXPECT_EQ(lesson.at_time(9).step - lesson.at_time(2).step, 210);
  EXPECT_DOUBLE_EQ(lesson.at_time(5).pace, 30);
}

TEST(Pacing, AStillAtATimeIsThatFrame) {
  Lesson lesson(city + "video: {fps: 29.97}\n");
  for (std::int64_t index = 0; index < lesson.timeline().frame_count(); index += 7) {
    ASSERT_EQ(lesson.at_time(static_cast<double>(index) / 29.97), lesson.timeline().frame(index));
  }
  EXPECT_THROW(lesson.at_time(100), InputError);
}

TEST(Pacing, ARangeOfStepsOpensOnTheWholeStateAtItsFirst) {
  for (const std::string file : {"a.mp4", "a.gif"}) {
    Lesson lesson(fmt::format("{}steps: 10..20\noutputs: [{}]\n", city, file));
    const std::vector<Moment> frames = lesson.frames();
    EXPECT_EQ(frames.front().step, 10);
    EXPECT_EQ(frames.front().panels, lesson.at_step(10).panels);
    EXPECT_EQ(frames.back().step, 20);
    EXPECT_EQ(frames.back().closing, 0);
  }
  EXPECT_THAT(Lesson(city + "steps: 400..500\n").errors(),
              ElementsAre("the steps start at 400, but the scene has only 323 steps; start at 323 "
                          "or before"));
}

TEST(Pacing, ALoopOpensOnItsLastPictureAndIsOtherwiseTheSameFilm) {
  Lesson once(city);
  Lesson loop(city);
  loop.output.storyboard.loops = true;
  const std::vector<Moment> plain = once.frames();
  const std::vector<Moment> looped = loop.frames();
  EXPECT_EQ(looped.front(), looped.back());
  ASSERT_EQ(looped.size(), plain.size());
  EXPECT_TRUE(std::equal(plain.begin() + 15, plain.end(), looped.begin() + 15));
  EXPECT_EQ(looped[15].step, 0);
}

const std::string three_scenes = city + R"(scenes:
  - {title: One, show: card, text: Hello}
  - {title: Two, video: {duration: 4s}}
  - {algorithms: [astar]}
)";

TEST(Scenes, ShareTheFilmsDurationAndAreItsChapters) {
  Lesson lesson(three_scenes + "video: {duration: 21s}\n");
  const std::vector<story::TimedText> chapters = lesson.timeline().chapters();
  ASSERT_EQ(chapters.size(), 3U);
  EXPECT_EQ(chapters[0].start, 0);
  EXPECT_EQ(chapters[0].end, chapters[1].start);
  EXPECT_NEAR(chapters[1].end - chapters[1].start, 4, 1e-9);
  EXPECT_EQ(chapters[2].end, 21);
  EXPECT_EQ(chapters[1].text, "Two");
  EXPECT_EQ(lesson.at_time(chapters[2].start).scene, 2U);
  EXPECT_EQ(lesson.at_time(chapters[2].start - 1.0 / 30).scene, 1U);
  EXPECT_EQ(lesson.at_step(5).scene, 1U);
}

TEST(Scenes, ThatLeaveNoTimeForAnotherAreAnError) {
  EXPECT_THAT(Lesson(three_scenes + "video: {duration: 4s}\n").errors(),
              ElementsAre("no time is left for this scene: the film lasts 4 s and other scenes "
                          "take 4 s; lengthen the film or shorten them"));
}

TEST(Scenes, FadeIntoEachOtherOnlyWithEffects) {
  for (const bool effects : {true, false}) {
    Lesson lesson(three_scenes);
    lesson.output.storyboard.effects = effects;
    const std::vector<Moment> frames = lesson.frames();
    EXPECT_EQ(std::any_of(frames.begin(), frames.end(), [](const Moment& m) { return m.fade > 0; }),
              effects);
    EXPECT_EQ(frames.front().fade, 0);
    EXPECT_EQ(frames.front().entrance, 1);
    EXPECT_EQ(frames.back().fade, 0);
  }
}

TEST(Scenes, TakeTheirLengthFromNarrationUnlessTheyHaveADuration) {
  Lesson lesson(three_scenes);
  lesson.output.storyboard.scenes[0].narration = story::Narration{"one.wav", 12.5};
  lesson.output.storyboard.scenes[1].narration = story::Narration{"two.wav", 6};
  lesson.output.storyboard.narration = story::Narration{"all.wav", 40};
  const std::vector<story::TimedText> chapters = lesson.timeline().chapters();
  EXPECT_EQ(chapters[0].end, 12.5);
  EXPECT_EQ(chapters[1].end, 16.5);
  EXPECT_EQ(chapters[2].end, 40);
  EXPECT_THAT(lesson.notices.lines(),
              ElementsAre("warning: the narration 'two.wav' lasts 6 s and is cut off after 4 s; "
                          "lengthen or remove the duration"));
}

TEST(Scenes, LongerThanADayAreRefused) {
  EXPECT_THAT(Lesson(city + "video: {speed: 0.001}\n").errors(),
              ElementsAre("the film would last more than 24 hours; raise the speed, give a "
                          "duration or play fewer steps"));
}

TEST(Carving, PlaysBeforeTheSearchOrAlone) {
  const std::string maze = "grid: {generator: prim, size: 15}\nalgorithms: [bfs]\n";
  Lesson before(maze + "look: {carving: before}\n");
  std::size_t carved = 0;
  for (const Moment& moment : before.frames()) {
    if (moment.panels[0].carved) {
      ASSERT_EQ(moment.step, 0);
      ASSERT_GE(*moment.panels[0].carved, carved);
      carved = *moment.panels[0].carved;
    }
  }
  EXPECT_GT(carved, before.grid().carving.size() * 9 / 10);
  EXPECT_FALSE(before.frames().back().panels[0].carved);

  Lesson only(maze + "look: {carving: only}\n");
  EXPECT_EQ(only.frames().back().panels[0].carved, only.grid().carving.size());
  EXPECT_EQ(only.at_step(7).panels[0].carved, 7U);
}

TEST(Walking, AgentsMakeEachMoveTogetherAndGlide) {
  Lesson lesson(R"(grid:
  generator: empty
  size: 12
  guards: [{patrol: [[5, 1], [5, 10]]}]
  changes: [{after: 3, wall: [1, 7]}]
algorithms: [dstar-lite, dijkstra]
)");
  std::set<std::ptrdiff_t> glided;
  bool planned_between_moves = false;
  std::int64_t step = 0;
  for (const Moment& moment : lesson.frames()) {
    std::ptrdiff_t moves[2];
    for (std::size_t panel = 0; panel < 2; ++panel) {
      const auto seen = std::span(lesson.run(panel).events).first(moment.panels[panel].events);
      moves[panel] = std::ranges::count(seen, trace::EventKind::move, &trace::Event::kind) +
                     std::ranges::count(seen, trace::EventKind::wait, &trace::Event::kind);
      ASSERT_EQ(std::ranges::count(seen, trace::EventKind::expand, &trace::Event::kind),
                moment.panels[panel].step);
    }
    if (!moment.panels[0].finished && !moment.panels[1].finished) {
      ASSERT_EQ(moves[0], moves[1]);
      ASSERT_EQ(moment.panels[0].glide, moment.panels[1].glide);
    }
    if (moment.panels[0].glide < 1) {
      glided.insert(moves[0]);
    }
    planned_between_moves |= moves[1] > 0 && moment.step > step && moment.panels[1].glide == 1;
    step = moment.step;
  }
  EXPECT_GE(std::ssize(glided), lesson.run(0).result.moves);
  EXPECT_TRUE(planned_between_moves);
}

TEST(Puzzles, ASolutionSlidesThroughEveryMoveOnceItIsFound) {
  Lesson lesson("puzzle: {size: 3, shuffle: 12}\nalgorithms: [astar]\n");
  std::set<int> moves;
  for (const Moment& moment : lesson.frames()) {
    ASSERT_TRUE(moment.panels[0].finished || moment.panels[0].played == 0);
    moves.insert(static_cast<int>(moment.panels[0].played));
  }
  EXPECT_EQ(std::ssize(moves), lesson.run().result.moves + 1);
  EXPECT_EQ(*moves.rbegin(), lesson.run().result.moves);
}

TEST(Puzzles, StepsBeyondTheRecordSnapToSamplesAndEarlyOnesKeepTheirShare) {
  Lesson lesson(R"(puzzle: {size: 4, shuffle: 200}
algorithms: [{use: idastar, record: 1000, budget: 150000}]
)");
  std::set<std::int64_t> sampled;
  for (const trace::Sample& sample : lesson.run().samples) {
    sampled.insert(sample.step);
  }
  int early = 0;
  int late = 0;
  for (const Moment& moment : lesson.frames()) {
    ASSERT_TRUE(moment.step <= 1000 || sampled.contains(moment.step)) << moment.step;
    early += moment.step > 0 && moment.step <= 1000 ? 1 : 0;
    late += moment.step > 1000 && !moment.panels[0].finished ? 1 : 0;
  }
  EXPECT_GT(early * 2, late);
  EXPECT_GT(late * 2, early);
  EXPECT_EQ(lesson.frames().back().step, 150000);
}

TEST(Puzzles, AnUnsolvableBoardIsHeldLongEnoughToReadWhy) {
  Lesson lesson("puzzle: {tiles: [[1, 3, 4], [8, 0, 2], [7, 6, 5]]}\n");
  EXPECT_TRUE(lesson.timeline().frame(0).panels[0].finished);
  EXPECT_GE(lesson.timeline().frame_count(), 7 * 30);
}

}  // namespace
}  // namespace pathreel::test
