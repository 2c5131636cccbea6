#include <gmock/gmock.h>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

using LateEvents = Workplace;

// The kept files are never to be edited or made again.
TEST_F(LateEvents, AVersionTwoTraceStillVerifies) {
  const std::string kept =
      shell_word((source_dir() / "tests/trace/kept/version-2.trace.jsonl").string());
  EXPECT_THAT(succeed("pathreel verify " + kept), HasSubstr(": verified: "));
}

TEST_F(LateEvents, AVersionOneTraceIsVerifiedWithoutThem) {
  const std::string kept =
      shell_word((source_dir() / "tests/trace/kept/version-1-short-record.trace.jsonl").string());
  EXPECT_THAT(succeed("pathreel verify " + kept), HasSubstr(": verified: "));
}

}  // namespace
}  // namespace pathreel::test
