#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "base/text.hpp"
#include "words/captioned_scenarios.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// In the frames and in the subtitles alike. Returns how many captions there were.
int expect_readable(Lesson& lesson) {
  const auto needed = [](const std::string& text) {
    return static_cast<double>(count_characters(text)) / 15;
  };
  double end = 0;
  for (const story::TimedText& subtitle : lesson.timeline().subtitles()) {
    EXPECT_GE(subtitle.start, end);
    EXPECT_GE(subtitle.end - subtitle.start, needed(subtitle.text)) << subtitle.text;
    end = subtitle.end;
  }
  int captions = 0;
  const std::vector<timeline::Moment> frames = lesson.frames();
  for (auto first = frames.begin(); first != frames.end();) {
    const std::string& caption = first->panels[0].caption;
    const auto after = std::find_if(first, frames.end(), [&](const timeline::Moment& m) {
      return m.panels[0].caption != caption;
    });
    EXPECT_GE(static_cast<double>(after - first) / 30, needed(caption)) << caption;
    captions += caption.find("Expand") != std::string::npos ? 1 : 0;
    first = after;
  }
  return captions;
}

TEST(Captions, StayLongEnoughToReadAndAreAllSubtitled) {
  Lesson lesson(small_city + "algorithms: [astar]\nvideo: {duration: 5m}\n");
  EXPECT_EQ(expect_readable(lesson), lesson.run().result.expanded);
  const std::vector<story::TimedText> subtitles = lesson.timeline().subtitles();
  ASSERT_EQ(std::ssize(subtitles), lesson.run().result.expanded + 1);
  for (std::size_t step = 0; step < subtitles.size(); ++step) {
    EXPECT_EQ(subtitles[step].text, lesson.at_step(step).panels[0].caption);
    EXPECT_EQ(subtitles[step].text, lesson.at_time(subtitles[step].start).panels[0].caption);
  }
  EXPECT_THAT(lesson.notices.lines(), IsEmpty());
}

/// The steps of a corridor that are read, with step n expanding (n - 1, 0).
std::vector<int> steps_read(int length, const std::string& more = "") {
  Lesson lesson(explained + on_map("S" + std::string(length - 2, '.') + "G", "bfs") + more);
  expect_readable(lesson);
  std::vector<int> steps;
  for (const story::TimedText& subtitle : lesson.timeline().subtitles()) {
    if (subtitle.text.starts_with("Expand (")) {
      steps.push_back(std::stoi(subtitle.text.substr(8)) + 1);
    }
  }
  return steps;
}

TEST(Captions, AreReadForTheOpeningForCuesAndForTheLastStep) {
  const auto first = [](int count, std::vector<int> others) {
    for (; count > 0; --count) {
      others.insert(others.begin(), count);
    }
    return others;
  };
  EXPECT_EQ(steps_read(18), first(18, {}));
  EXPECT_EQ(steps_read(19), first(12, {19}));
  EXPECT_EQ(steps_read(40, "cues: [{at: 16, quiz: next}]"), first(17, {40}));
  EXPECT_EQ(steps_read(40, "cues: [{at: 30, say: Look.}]"), first(12, {30, 40}));
  EXPECT_EQ(steps_read(25, "video: {speed: 0.1}"), first(25, {}));
}

TEST(Captions, AreAllReadInTheDurationThatTheNoteProposes) {
  const std::string scenario = small_city + "algorithms: [dijkstra]\n";
  Lesson brief(scenario);
  EXPECT_LT(brief.timeline().chapters().back().end, 120);
  ASSERT_THAT(brief.notices.lines(), ElementsAre(testing::MatchesRegex(
                                         "note: scene 1 goes faster after step 12; to read "
                                         "every step, give it 'video: .duration: [0-9]+s.'")));
  Lesson whole(scenario + std::string(split(brief.notices.lines()[0], '\'').at(1)));
  EXPECT_EQ(expect_readable(whole), whole.run().result.expanded);
  EXPECT_THAT(whole.notices.lines(), IsEmpty());
}

TEST(Captions, AreDroppedWithAWarningAndNeverFlashedWhenTimeIsShort) {
  for (const std::string pace :
       {"duration: 1s", "duration: 12s", "duration: 45s", "speed: 0.5", "speed: 4"}) {
    for (const std::string lineup : {"[astar]", "[dijkstra, greedy]"}) {
      Lesson lesson(fmt::format("{}algorithms: {}\nvideo: {{{}}}\n", small_city, lineup, pace));
      SCOPED_TRACE(pace + lineup);
      expect_readable(lesson);
      EXPECT_THAT(lesson.notices.lines(),
                  ElementsAre(testing::ContainsRegex("^warning: .* 15 characters a second")));
      EXPECT_TRUE(lesson.frames().back().panels[0].finished);
    }
  }
}

TEST(Captions, ADurationThatTheWarningProposesIsEnough) {
  const std::string corridor = explained + on_map("S..G", "bfs");
  Lesson hurried(corridor + "video: {duration: 5s}\n");
  const auto enough = static_cast<int>(std::ceil(Lesson(corridor).timeline().frame_count() / 30.0));
  hurried.timeline();
  EXPECT_THAT(hurried.notices.lines(),
              ElementsAre(fmt::format("warning: 5 s is too short for scene 1 at 15 characters a "
                                      "second, so some steps go by without captions; give it {} s, "
                                      "or fewer steps",
                                      enough)));
  Lesson easy(corridor + fmt::format("video: {{duration: {}s}}\n", enough));
  EXPECT_EQ(expect_readable(easy), 4);
  EXPECT_THAT(easy.notices.lines(), IsEmpty());
}

TEST(Captions, TheLitLineFollowsTheEventsOfAStep) {
  Lesson lesson(explained + on_map(R"(S2.\n.9.\n..G)", "dijkstra", ", diagonal: always"));
  std::vector<std::string> lit;
  for (const timeline::Moment& moment : lesson.frames()) {
    const timeline::Position& position = moment.panels[0];
    const std::string line(trim(lesson.run().method.pseudocode.at(position.line - 1)));
    if (moment.step == 2 && (lit.empty() || lit.back() != line)) {
      lit.push_back(line);
    }
  }
  ASSERT_GE(lit.size(), 3U);
  EXPECT_THAT(lit.front(), HasSubstr("take"));
  EXPECT_THAT(lit, testing::Contains(HasSubstr("cheaper")));
}

TEST(Captions, FollowAnAgentThroughItsReplans) {
  Lesson lesson(explained + on_map(R"(S....\n.###.\n....G)", "dstar-lite",
                                   ", changes: [{after: 1, wall: [2, 0]}]"));
  std::string all;
  for (const story::TimedText& subtitle : lesson.timeline().subtitles()) {
    all += subtitle.text + "\n";
  }
  EXPECT_THAT(all, HasSubstr("The agent moves to (1, 0), and has paid 1 so far.\nA wall now blocks "
                             "(2, 0). Repair the plan"));
  EXPECT_THAT(all,
              testing::EndsWith("The agent has arrived. The path takes 8 moves and costs 8.\n"));
}

TEST(Captions, AreForOneOrTwoAlgorithms) {
  EXPECT_THAT(Lesson(small_city + "algorithms: [bfs, dfs, astar]\n").errors(),
              ElementsAre("the explain layout shows one or two algorithms, not 3; choose them, as "
                          "in 'algorithms: [astar]'"));
}

}  // namespace
}  // namespace pathreel::test
