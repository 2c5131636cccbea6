#include "timeline/film_index.hpp"

#include <gmock/gmock.h>

#include "support/lesson.hpp"

namespace pathreel::timeline {
namespace {

const std::string indexed_corridor = "grid: {map: S.......G}\nalgorithms: [bfs]\n";

FilmIndex index_of_lesson(test::Lesson& lesson) {
  return index_film(lesson.timeline(), lesson.output.storyboard);
}

std::vector<std::int64_t> indexed_steps(const FilmIndex& index) {
  std::vector<std::int64_t> steps;
  for (const IndexedStep& step : index.steps) {
    if (step.kind == IndexedStep::Kind::step) {
      steps.push_back(step.step);
    }
  }
  return steps;
}

TEST(FilmIndex, EachExplainedStepRestsOnWhatItsStillShows) {
  test::Lesson lesson(indexed_corridor +
                      "look: {layout: explain}\n"
                      "cues: [{at: 2, say: First}, {at: 2, say: Second}, {at: end, say: Last}]");
  const FilmIndex index = index_of_lesson(lesson);
  ASSERT_THAT(indexed_steps(index), testing::ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
  for (std::int64_t step = 0; step <= 9; ++step) {
    const Moment shown = lesson.timeline().frame(index.steps[step].rest);
    const Moment still = lesson.at_step(step);
    EXPECT_EQ(shown.panels[0].events, still.panels[0].events) << step;
    EXPECT_EQ(shown.panels[0].caption, still.panels[0].caption) << step;
    EXPECT_NEAR(shown.panels[0].traced, still.panels[0].traced, 0.01) << step;
    EXPECT_EQ(shown.say, still.say) << step;
  }
  std::vector<std::string> said;
  for (const IndexedCue& cue : index.cues) {
    said.push_back(lesson.timeline().frame(cue.rest).say);
  }
  EXPECT_THAT(said, testing::ElementsAre("First", "Second", "Last"));
}

TEST(FilmIndex, StepsThatShareAFrameAreAllAccountedFor) {
  test::Lesson lesson(
      "grid: {generator: empty, size: 30}\nalgorithms: [bfs]\nvideo: {duration: 3s}");
  std::int64_t next = 0;
  std::int64_t most_shared = 0;
  for (const IndexedStep& step : index_of_lesson(lesson).steps) {
    if (step.kind == IndexedStep::Kind::step) {
      EXPECT_EQ(step.first_step, next);
      EXPECT_EQ(lesson.timeline().frame(step.rest).step, step.step);
      next = step.step + 1;
      most_shared = std::max(most_shared, next - step.first_step);
    }
  }
  EXPECT_EQ(next, lesson.run().result.expanded + 1);
  EXPECT_GT(most_shared, 5);
}

TEST(FilmIndex, ARewindCountsOnlyWhereItEndsAndASilentHoldIsACue) {
  test::Lesson lesson(indexed_corridor +
                      "steps: 0..6\ncues: [{at: 1, hold: 2s}, {at: 5, rewind: 2}]");
  const FilmIndex index = index_of_lesson(lesson);
  EXPECT_THAT(indexed_steps(index), testing::ElementsAre(0, 1, 2, 3, 4, 5, 2, 3, 4, 5, 6));
  ASSERT_EQ(index.cues.size(), 1);
  EXPECT_EQ(lesson.timeline().frame(index.cues[0].rest).step, 1);
}

}  // namespace
}  // namespace pathreel::timeline
