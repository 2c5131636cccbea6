#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/lesson.hpp"

namespace pathreel::test {
namespace {

TEST(ShowcaseLecture, LastsAboutFiveMinutesAndItsClaimsHold) {
  Lesson lesson(contents(source_dir() / "scenarios/showcase/lecture.yaml"));
  const double seconds = lesson.timeline().chapters().back().end;
  EXPECT_GE(seconds, 270);
  EXPECT_LE(seconds, 330);
  EXPECT_THAT(lesson.notices.lines(), testing::IsEmpty());

  const auto result = [&](std::size_t scene, std::size_t panel) {
    const story::Panel& shown = lesson.output.storyboard.scenes.at(scene).panels.at(panel);
    return lesson.trace.problems[shown.problem].runs[*shown.run].result;
  };
  const trace::Result bfs = result(1, 0);
  const trace::Result dijkstra = result(6, 0);
  const trace::Result astar = result(6, 1);
  EXPECT_LT(bfs.moves, dijkstra.moves);
  EXPECT_GT(bfs.cost, dijkstra.cost);
  EXPECT_EQ(astar.cost, dijkstra.cost);
  EXPECT_LT(2 * astar.expanded, dijkstra.expanded);
  EXPECT_GT(result(7, 2).cost, result(7, 3).cost);
  EXPECT_GT(4 * result(7, 3).expanded, 3 * result(7, 1).expanded);

  // The typed answer to "which will finish first?" is the one entry with the fewest steps.
  const timeline::Question& first = lesson.timeline().texts(7).questions.at(0);
  const story::Scene& race = lesson.output.storyboard.scenes.at(7);
  ASSERT_EQ(first.choices.size(), race.panels.size());
  for (std::size_t panel = 0; panel < race.panels.size(); ++panel) {
    const story::Panel& shown = race.panels[panel];
    EXPECT_EQ(first.choices[panel], lesson.trace.problems[shown.problem].runs[*shown.run].label);
    EXPECT_EQ(result(7, panel).expanded > result(7, *first.answer).expanded, panel != first.answer);
  }
}

}  // namespace
}  // namespace pathreel::test
