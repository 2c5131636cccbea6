#include "support/workplace.hpp"

// Each folder in released/ holds files that were written by the release of that name. They are
// never made again.
namespace pathreel::test {
namespace {

class ReleasedFiles : public Workplace, public testing::WithParamInterface<const char*> {
 protected:
  ReleasedFiles() { copy(source_dir() / "tests/cli/released" / GetParam(), folder.path()); }
};

TEST_P(ReleasedFiles, EveryTraceAndVideoVerifiesAndIsDrawn) {
  int checked = 0;
  for (const std::string& file : files()) {
    if (!file.ends_with(".yaml")) {
      succeed("pathreel verify " + file);
      succeed("pathreel render " + file + " -o still.png");
      ++checked;
    }
  }
  EXPECT_GE(checked, 2);
}

TEST_P(ReleasedFiles, TheScenarioStillGivesTheRunsOfItsTrace) {
  const std::string without_times = R"( --json | sed -E 's/"time_ms": ?[^,}]*//g')";
  const std::string kept = succeed("pathreel run lesson.trace.jsonl" + without_times);
  EXPECT_THAT(kept, HasSubstr(R"("expanded")"));
  EXPECT_EQ(succeed("pathreel run lesson.yaml" + without_times), kept);
}

INSTANTIATE_TEST_SUITE_P(Releases, ReleasedFiles, testing::Values("1.0.0", "2.0.0"));

}  // namespace
}  // namespace pathreel::test
