#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "search/lineup.hpp"
#include "support/lesson.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using timeline::Moment;

/// The published table: Dijkstra expands 323 cells and A* 301, and both pay 85.
std::string published(const std::string& cues) {
  return "seed: 42\ngrid: {generator: city}\nalgorithms: [dijkstra, {use: astar, ties: fifo}]\n"
         "cues: [" +
         cues + "]\n";
}

Moment when_said(Lesson& lesson, std::size_t index = 0) {
  return lesson.at_time(lesson.timeline().subtitles().at(index).start);
}

TEST(Cues, HoldTheSearchWithTheirWordsAndHighlights) {
  Lesson lesson(published("{at: 5, say: Look here., hold: 4s, highlight: [[2, 3], [-1, -2]]}"));
  int held = 0;
  for (const Moment& moment : lesson.frames()) {
    if (!moment.say.empty()) {
      ++held;
      ASSERT_EQ(moment.step, 5);
      ASSERT_THAT(points_among(moment.highlights), ElementsAre(Point{2, 3}, Point{19, 18}));
    }
  }
  EXPECT_EQ(held, 120);
  const story::TimedText subtitle = lesson.timeline().subtitles().at(0);
  EXPECT_EQ(lesson.at_time(subtitle.start).say, "Look here.");
  EXPECT_EQ(lesson.at_time(subtitle.start - 1.0 / 30).say, "");
  EXPECT_EQ(lesson.at_step(5).say, "Look here.");
}

TEST(Cues, WordsOutlastAShortHoldOrGetAWarning) {
  const std::string sixty(60, 'x');
  Lesson roomy(published("{at: 50, hold: 0s, say: " + sixty + "}"));
  const story::TimedText subtitle = roomy.timeline().subtitles().at(0);
  EXPECT_GE(subtitle.end - subtitle.start, 4);
  EXPECT_GT(roomy.at_time(subtitle.end - 0.1).step, 50);
  EXPECT_THAT(roomy.notices.lines(), IsEmpty());

  Lesson crowded(
      published("{at: 50, hold: 1s, say: Far too much to take in}, {at: 50, say: Next}"));
  crowded.timeline();
  EXPECT_THAT(crowded.notices.lines(),
              ElementsAre("warning: 'Far too much to take in' is on screen for 1 s, too short to "
                          "read; lengthen its hold"));
}

TEST(Cues, AHoldAtTheEndIsTheClosingHold) {
  Lesson lesson(published("{at: end, hold: 5s}"));
  const std::vector<Moment> frames = lesson.frames();
  EXPECT_NEAR(std::count(frames.begin(), frames.end(), frames.back()), 150, 1);
  EXPECT_EQ(frames.back().closing, 1);
}

TEST(Cues, ChangeTheSpeedAndRewindOnce) {
  Lesson lesson(published("{at: 40, say: First, rewind: 10, speed: 15}, {at: 20, say: Second}"));
  std::vector<std::string> said;
  int falls = 0;
  Moment before;
  for (const Moment& moment : lesson.frames()) {
    if (!moment.say.empty() && moment.say != before.say) {
      said.push_back(fmt::format("{} at {}", moment.say, moment.step));
    }
    falls += moment.step == 10 && before.step > 10 ? 1 : 0;
    before = moment;
  }
  EXPECT_THAT(said, ElementsAre("First at 40", "Second at 20"));
  EXPECT_EQ(falls, 1);
  EXPECT_EQ(before.step, 323);
  const double resumed = lesson.timeline().subtitles().at(1).end;
  EXPECT_NEAR(lesson.at_time(resumed + 10).step, 170, 1);
}

TEST(Cues, FireWhenAPathIsFound) {
  Lesson lesson(published("{when: found, say: '{label}'}, {when: found, nth: 2, say: '{label}'}"));
  EXPECT_EQ(when_said(lesson).step, 301);
  EXPECT_EQ(when_said(lesson).say, "A*");
  EXPECT_EQ(when_said(lesson, 1).step, 323);
  EXPECT_EQ(when_said(lesson, 1).say, "Dijkstra");
}

TEST(Cues, FireOnTiesImprovementsIterationsAndReplans) {
  const auto fired = [](const std::string& grid, const std::string& entry, const std::string& cue) {
    Lesson lesson(
        fmt::format("grid: {{{}}}\nalgorithms: [{}]\ncues: [{{{}}}]\n", grid, entry, cue));
    return when_said(lesson).say;
  };
  EXPECT_EQ(fired(R"(map: "S...\n##..\n##.G")", "astar", "when: tie, say: '{step} {tied} {next}'"),
            "3 2 (2, 1)");
  EXPECT_EQ(fired(R"(map: "S2.\n.9.\n..G", diagonal: always)", "dijkstra",
                  "when: improvement, say: '{step} {current} {g}'"),
            "2 (0, 1) 1");
  EXPECT_EQ(fired("map: S...G", "iddfs", "when: iteration, nth: 2, say: '{step} {bound}'"), "4 2");
  EXPECT_EQ(fired(R"(map: "S....\n.###.\n....G", changes: [{after: 1, wall: [2, 2]}])", "astar",
                  "when: replan, say: '{plans} {moves}'"),
            "2 1");
}

TEST(Cues, ThatNeverFireAreErrorsThatComeTogether) {
  EXPECT_THAT(
      Lesson(published("{at: 324, say: a}, {when: improvement, of: dijkstra, say: b}, "
                       "{when: found, nth: 3, say: c}, {at: 4, rewind: 9}, "
                       "{at: 4, highlight: [20, 1]}, {at: 323, quiz: next}"))
          .errors(),
      ElementsAre(
          "this cue never fires: the scene ends at step 323; use an earlier step, or 'at: end'",
          "this cue never fires: 'dijkstra' has no improvement; try a weighted grid with diagonals",
          "this cue never fires: the scene has only 2 found paths; lower 'nth'",
          "this cue cannot rewind to step 9: it fires at step 4; go back to an earlier step",
          "the highlight [20, 1] is outside the 20 × 20 world; use a cell from [0, 0] to [19, 19]",
          "no recorded step follows step 323, so nothing comes next; ask at an earlier step"));
}

TEST(Cues, OutsideTheScenesStepsAreErrorsButOutsideAClipAreLeftOut) {
  const std::string scenario = published("{at: 5, say: Early}, {at: 15, say: Inside}");
  EXPECT_THAT(Lesson(scenario + "steps: 10..20\n").errors(),
              ElementsAre("this cue never fires: it falls on step 5, and the scene plays steps 10 "
                          "to 20; move it or widen 'steps'"));
  Lesson clip(scenario + "outputs: [{file: a.mp4, steps: 10..20}]\n");
  EXPECT_THAT(clip.timeline().texts(0).sayings, ElementsAre("Inside"));
}

TEST(Figures, AreLiveInCuesAndFinalInTitles) {
  Lesson lesson(
      published("{at: 100, say: '{astar.expanded} of {astar.steps}, {step} of {steps}'}") +
      "title: '{dijkstra.cost} in {astar.moves} moves to {goal}, seed {seed}'\n");
  EXPECT_EQ(when_said(lesson).say, "100 of 301, 100 of 323");
  EXPECT_EQ(lesson.timeline().texts(0).title, "85 in 34 moves to (18, 18), seed 42");
  EXPECT_EQ(lesson.timeline().chapters().at(0).text, "85 in 34 moves to (18, 18), seed 42");
}

TEST(Figures, OfAPathAreFinalBeforeItIsFound) {
  Lesson lesson(published("{at: 1, of: dijkstra, say: '{expanded}: {cost} in {moves}'}"));
  EXPECT_EQ(when_said(lesson).say, "1: 85 in 34");
}

TEST(Figures, LiveTotalsMeetTheFinalOnes) {
  for (const std::string entry : {"bfs", "astar", "idastar"}) {
    const std::string world = "grid: {generator: city, size: 6}\nalgorithms: [" + entry + "]\n";
    const trace::Result result = Lesson(world).run().result;
    // Expanding the goal generates nothing.
    Lesson lesson(world +
                  fmt::format("cues: [{{at: {}, say: '{{generated}}'}}]", result.expanded - 1));
    EXPECT_EQ(when_said(lesson).say, std::to_string(result.generated)) << entry;
  }
}

TEST(Figures, OfAFrontierAreNoneForATraceWithoutPushes) {
  Lesson lesson(R"(grid: {map: S..G}
algorithms: [bfs]
cues: [{at: 2, say: '{expanded} {generated} {frontier} {tied} {peak_frontier} {peak_memory}'}]
)");
  trace::Run& run = lesson.trace.problems[0].runs[0];
  run.events = expansions(run);
  run.result.peak_frontier = 0;
  EXPECT_EQ(when_said(lesson).say, "2 none none none none none");
}

TEST(Figures, LeaveOtherBracesAsTyped) {
  const std::string typed = R"({\b1} <i> & --> {1, 2} {} { {a b} }} שלום)";
  Lesson lesson(published("{at: 1, say: '" + typed + " {{step}} {{{step}'}"));
  EXPECT_EQ(when_said(lesson).say, typed + " {step} {{1");
}

TEST(Figures, ThatAreUnknownAreErrorsWithASuggestion) {
  EXPECT_THAT(
      Lesson(published("{at: 1, say: '{astar.expandd} {astr.cost} {cost}'}")).errors(),
      ElementsAre("unknown figure {astar.expandd} (to show it as typed, write {{astar.expandd}}); "
                  "did you mean 'expanded'?",
                  "{astr.cost} names no entry of this scene; did you mean 'astar'?",
                  "{cost} could be of any entry; name one, as in {dijkstra.cost}"));
}

TEST(Quizzes, CountDownAndOnlyThenHoldTheAnswer) {
  Lesson lesson(
      published("{at: end, quiz: {ask: 'Who pays less?', choices: [Dijkstra, Neither], "
                "answer: Neither, countdown: 6s}}"));
  int standing = 0;
  int answered = 0;
  double left = 7;
  for (const Moment& moment : lesson.frames()) {
    if (moment.question && moment.question->unanswered) {
      ++standing;
      ASSERT_EQ(answered, 0);
      ASSERT_FALSE(moment.question->answer);
      ASSERT_EQ(moment.closing, 0);
      ASSERT_LT(moment.question->seconds_left, left);
      left = moment.question->seconds_left;
    } else if (moment.question) {
      ++answered;
      ASSERT_EQ(moment.question->answer, 1U);
    }
  }
  EXPECT_EQ(standing, 180);
  EXPECT_EQ(answered, 90);
  const std::vector<story::TimedText> subtitles = lesson.timeline().subtitles();
  EXPECT_EQ(subtitles.at(0).text, "Who pays less?\nA) Dijkstra  B) Neither");
  EXPECT_EQ(subtitles.at(1).text, "Answer: Neither");
}

TEST(Quizzes, IterativeDeepeningNamesAndShowsItsNextChildOnlyInTheAnswer) {
  Lesson lesson(R"(grid: {map: "...\n.S.\n..G"}
algorithms: [iddfs]
look: {layout: explain}
steps: 2..4
cues: [{at: 3, say: Think., quiz: next}]
)");
  const std::vector<story::TimedText> subtitles = lesson.timeline().subtitles();
  EXPECT_EQ(subtitles.at(1).text,
            "Expand (1, 0): depth 1 is within the bound of 1. Leave 2 cells for a later round: "
            "beyond the bound.");
  EXPECT_EQ(
      subtitles.at(4).text,
      "Answer: Expand (1, 2): depth 1 is within the bound of 1. It is the next child of (1, 1).");
  for (const Moment& moment : lesson.frames()) {
    if (moment.step == 3) {
      const timeline::Position& position = moment.panels[0];
      const trace::Node latest = lesson.run().events.at(position.events - 1).node;
      ASSERT_EQ(cell_name(lesson.grid(), latest) == "(1, 2)",
                moment.question && !moment.question->unanswered);
      ASSERT_THAT(position.caption, testing::Not(testing::HasSubstr("(1, 2)")));
    }
  }
}

TEST(Quizzes, IterativeDeepeningOnAPuzzleNamesTheTile) {
  Lesson lesson(
      "puzzle: {tiles: 1 2 3 / 4 5 6 / 0 7 8}\nalgorithms: [idastar]\ncues: [{at: 1, quiz: next}]");
  EXPECT_EQ(lesson.timeline().subtitles().at(1).text,
            "Answer: Expand board 3: its f = 1 + 1 = 2 is within the bound of 2. It comes from "
            "board 1, by sliding tile 7.");
}

TEST(Quizzes, NextIsAnsweredFromTheTraceForEveryAlgorithm) {
  for (const search::AlgorithmInfo& algorithm : search::algorithms("grid")) {
    for (int seed = 1; seed <= 3; ++seed) {
      const std::string world = fmt::format(
          "seed: {}\ngrid: {{generator: rooms, size: 21, diagonal: no-cut}}\n"
          "search: {{budget: 500}}\nalgorithms: [{}]\n",
          seed, algorithm.name);
      const std::int64_t step = Lesson(world).run().result.expanded / 2;
      Lesson lesson(world + fmt::format("cues: [{{at: {}, quiz: next}}]\n", step));
      const trace::Node next = expansions(lesson.run()).at(step).node;
      const Moment asked = when_said(lesson);
      const Moment told = when_said(lesson, 1);
      EXPECT_EQ(asked.question->explanation, "");
      EXPECT_NE(asked.highlights.size(), 1U);
      EXPECT_THAT(told.question->explanation,
                  testing::StartsWith("Expand " + cell_name(lesson.grid(), next)));
      EXPECT_THAT(points_among(told.highlights), ElementsAre(lesson.grid().point(next)));
      if (!told.question->choices.empty()) {
        EXPECT_EQ(told.question->choices.at(*told.question->answer),
                  cell_name(lesson.grid(), next));
      }
    }
  }
}

TEST(NextQuiz, StatesTheRulesThatDecideAmongTiedChoices) {
  Lesson lesson(R"(grid: {generator: empty, size: 5, start: [2, 2]}
algorithms: [{use: ucs, order: [up, down, left, right]}]
look: {layout: explain}
cues: [{at: 2, quiz: next}])");
  const timeline::Question& question = lesson.timeline().texts(0).questions.at(0);
  EXPECT_EQ(question.ask,
            "Which cell comes next? A tie goes to the oldest. Neighbours are added in this order: "
            "up, down, left, right.");
  EXPECT_EQ(question.choices.at(question.answer.value()), "(2, 3)");
  EXPECT_EQ(question.nodes.at(question.answer.value()), lesson.grid().node({2, 3}));
}

TEST(EventCues, ShareOnePassAndStillFireAsEachWouldAlone) {
  const auto sayings = [](const std::vector<int>& nths) {
    std::string yaml = "grid: {generator: empty, size: 6}\nalgorithms: [dijkstra]\ncues:\n";
    for (const int nth : nths) {
      yaml += "  - {when: tie, nth: " + std::to_string(nth) + ", say: '{step} {tied} {next}'}\n";
    }
    return Lesson(yaml).timeline().texts(0).sayings;
  };
  EXPECT_THAT(sayings({9, 1, 4}),
              ElementsAre("1 2 (0, 1)", sayings({4}).at(0), sayings({9}).at(0)));
}

}  // namespace
}  // namespace pathreel::test
