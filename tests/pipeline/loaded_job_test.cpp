#include "pipeline/loaded_job.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "search/lineup.hpp"
#include "support/files.hpp"

namespace pathreel::pipeline {
namespace {

TEST(LoadedJobs, ATraceOfVersionOneGetsItsMoveRulesFromItsScenario) {
  const std::filesystem::path kept = test::source_dir() / "tests/trace/kept";
  const auto old = load_jobs({kept / "version-1.trace.jsonl.zst"}, {}).front().recorded;
  const scenario::Job job = load_jobs({kept / "version-1.yaml"}, {}).front().job;
  ASSERT_EQ(old->problems.size(), job.problems.size());
  for (std::size_t index = 0; index < job.problems.size(); ++index) {
    const trace::Problem& problem = old->problems[index];
    const std::vector<trace::Run> fresh =
        search::run_lineup(job.problems[index].lineup, *problem.world, {.judge = false});
    for (std::size_t run = 0; run < fresh.size(); ++run) {
      // The pseudocode has been reworded since.
      trace::Method restored = problem.runs.at(run).method;
      restored.pseudocode = fresh[run].method.pseudocode;
      EXPECT_EQ(restored, fresh[run].method) << fresh[run].id;
    }
  }
  const trace::Method& with_greed = old->problems[1].runs.back().method;
  EXPECT_EQ(with_greed.neighbour_order, (std::vector<std::string>{"up", "down", "left", "right"}));
  EXPECT_EQ(with_greed.coin_factor, 525'000'000);
}

}  // namespace
}  // namespace pathreel::pipeline
