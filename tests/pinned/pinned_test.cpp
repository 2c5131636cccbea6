#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/compare/compare.hpp"
#include "analysis/marking/recorded.hpp"
#include "base/text.hpp"
#include "support/files.hpp"
#include "trace/trace_file.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::marking {
namespace {

/// Each line of the file is a digest and then a scenario.
std::string pinned_lines() {
  return test::contents(test::source_dir() / "tests/pinned/digests.txt");
}

// A seed's world and its searches are kept for ever, so a failure here is a fault in the program.
// To pin a new line, give it any word for a digest: the failure prints the line as it should be.
TEST(PinnedDigests, HoldForEveryCompilerAndRelease) {
  const std::string lines = pinned_lines();
  for (const std::string_view line : split(trim(lines), '\n')) {
    const std::string yaml(line.substr(line.find(' ') + 1));
    const std::string fresh = trace::digest(Recorded(yaml).trace) + " " + yaml;
    EXPECT_TRUE(fresh == line) << "now: " << fresh;
  }
}

TEST(PinnedDigests, CoverEveryGeneratorAndAlgorithm) {
  const std::string lines = pinned_lines();
  for (const worlds::GeneratorInfo& generator : worlds::generators()) {
    EXPECT_THAT(lines, testing::HasSubstr(fmt::format("generator: {},", generator.name)));
  }
  for (const search::AlgorithmInfo& algorithm : search::algorithms()) {
    EXPECT_THAT(lines, testing::HasSubstr(fmt::format("algorithms: [{}]", algorithm.name)));
  }
}

TEST(RecordedRuns, ComeBackFromAFileAsTheyWere) {
  const std::string lines = pinned_lines();
  const test::TempDir folder;
  for (const std::string_view line : split(trim(lines), '\n')) {
    const Recorded recorded(std::string(line.substr(line.find(' ') + 1)));
    OutputFile file(folder / "a.jsonl.zst");
    write_trace(recorded.trace, file);
    const trace::Trace read = worlds::read_trace(file.temporary());
    EXPECT_TRUE(*read.problems.at(0).world == recorded.world()) << line;
    EXPECT_EQ(compare::first_difference(read, recorded.trace), std::nullopt) << line;
  }
}

}  // namespace
}  // namespace pathreel::marking
