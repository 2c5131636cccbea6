#include "trace/run_summary.hpp"

#include <gmock/gmock.h>

#include <tuple>

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using trace::EventKind;
using trace::unit_cost;

TEST(RunSummary, EndsAStepBeforeWhatLeadsToTheNext) {
  trace::Run run;
  run.events = {
      {.kind = EventKind::iteration, .g = 2 * unit_cost},
      {.kind = EventKind::push, .node = 0, .g = 0, .h = 2 * unit_cost},
      {.kind = EventKind::expand, .node = 0, .g = 0, .h = 2 * unit_cost},
      {.kind = EventKind::cut, .node = 1, .parent = 0, .g = unit_cost, .h = 3 * unit_cost},
      {.kind = EventKind::iteration, .g = 4 * unit_cost},
      {.kind = EventKind::push, .node = 0, .g = 0, .h = 2 * unit_cost},
      {.kind = EventKind::expand, .node = 0, .g = 0, .h = 2 * unit_cost}};
  const trace::RunSummary summary = trace::summarise(run);
  EXPECT_THAT(summary.step_ends, ElementsAre(2, 4, 7));
  EXPECT_THAT(summary.bounds, ElementsAre(2 * unit_cost, 4 * unit_cost));
  EXPECT_EQ(std::tuple(summary.steps, summary.fresh_starts, summary.most_g, summary.most_h),
            std::tuple(2, 2, unit_cost, 3 * unit_cost));
  EXPECT_TRUE(summary.pushes && summary.cuts && summary.parents);
  EXPECT_FALSE(summary.walks || summary.fractions || summary.meets);
}

TEST(RunSummary, TakesNoInfiniteCostAndNoWalkForTheHighest) {
  trace::Run run;
  run.events = {
      {.kind = EventKind::push, .node = 0, .g = trace::infinite_cost, .h = trace::root_two},
      {.kind = EventKind::expand, .node = 0, .g = unit_cost},
      {.kind = EventKind::move, .node = 1, .parent = 0, .g = 9 * unit_cost}};
  const trace::RunSummary summary = trace::summarise(run);
  EXPECT_EQ(summary.most_g, unit_cost);
  EXPECT_TRUE(summary.walks && summary.fractions);
  EXPECT_FALSE(summary.parents);
}

TEST(RunSummary, IsMadeOnceForEachRun) {
  trace::Run run;
  run.events = {{.kind = EventKind::expand, .node = 0}};
  const trace::RunSummaries summaries;
  EXPECT_EQ(summaries.of(&run).steps, 1);
  run.events.clear();
  EXPECT_EQ(summaries.of(&run).steps, 1);
  EXPECT_THAT(summaries.of(nullptr).step_ends, ElementsAre(0));
}

}  // namespace
}  // namespace pathreel::test
