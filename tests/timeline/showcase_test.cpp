#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/lesson.hpp"

namespace pathreel::test {
namespace {

TEST(ShowcaseLecture, LastsThreeToFiveMinutesAndItsClaimsHold) {
  Lesson lesson(contents(source_dir() / "scenarios/showcase/lecture.yaml"));
  const double seconds = lesson.timeline().chapters().back().end;
  EXPECT_GE(seconds, 180);
  EXPECT_LE(seconds, 300);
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
  const trace::Result greedy = result(7, 2);
  for (const std::size_t rival : {0, 1, 3}) {
    EXPECT_LT(greedy.expanded, result(7, rival).expanded);
  }
  EXPECT_GT(greedy.cost, result(7, 3).cost);
}

}  // namespace
}  // namespace pathreel::test
