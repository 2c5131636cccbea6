#include <fmt/format.h>
#include <gmock/gmock.h>
#include <xxhash.h>

#include "base/text.hpp"
#include "trace/made_traces.hpp"
#include "trace/trace_file.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::trace {
namespace {

using testing::StartsWith;

std::vector<std::string> lines_of(std::string_view text) {
  const auto pieces = split(text.substr(0, text.size() - 1), '\n');
  return {pieces.begin(), pieces.end()};
}

std::string joined(const std::vector<std::string>& lines, std::string_view ending = "\n") {
  std::string text;
  for (const std::string& line : lines) {
    text.append(line).append(ending);
  }
  return text;
}

std::string damage_at(std::size_t line, std::string_view what) {
  return fmt::format("a.jsonl:{}:1: {}; copy the file again, or run its scenario again", line,
                     what);
}

std::string damage_between(std::size_t first, std::size_t last) {
  return damage_at(first,
                   fmt::format("lines between here and line {} were changed, moved or lost", last));
}

/// Long enough for one check record, which is line 251.
std::vector<std::string> sealed_lines() { return lines_of(bytes_of(random_trace(3, 130))); }

TEST(TraceFile, KeepsEveryField) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const Trace trace = random_trace(seed, static_cast<int>(seed) * 5);
    EXPECT_TRUE(same_traces(read_bytes_as_trace(bytes_of(trace)), trace)) << seed;
  }
}

TEST(TraceFile, KeepsEveryFieldOfABriefRunThroughZstd) {
  for (unsigned seed = 0; seed < 8; ++seed) {
    const Trace trace = random_trace(seed, 13'000);
    const std::string packed = bytes_of(trace, "a.jsonl.ZST");
    EXPECT_THAT(packed, StartsWith("\x28\xb5\x2f\xfd"));
    EXPECT_TRUE(same_traces(read_bytes_as_trace(packed), trace)) << seed;
  }
}

TEST(TraceFile, HasTheSameBytesOnAnyNumberOfThreads) {
  const Trace trace = random_trace(5, 40'000);
  ASSERT_GT(bytes_of(trace).size(), 3'000'000U);
  for (const char* name : {"a.jsonl", "a.jsonl.zst"}) {
    EXPECT_TRUE(bytes_of(trace, name, 2) == bytes_of(trace, name, 1)) << name;
  }
}

TEST(TraceFile, HoldsNoTimings) {
  Trace trace = random_trace(1, 20);
  const std::string bytes = bytes_of(trace);
  trace.problems[0].runs[0].time_ms = 12.5;
  EXPECT_EQ(bytes_of(trace), bytes);
}

TEST(Seal, CuttingAtAnyByteIsNoticed) {
  for (const char* name : {"a.jsonl", "a.jsonl.zst"}) {
    const std::string bytes = bytes_of(random_trace(2, 6), name);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      ASSERT_NE(refusal_of(bytes.substr(0, size)), "") << name << " cut to " << size;
    }
  }
}

TEST(Seal, ACutIsReportedAtTheLastLine) {
  std::vector<std::string> lines = sealed_lines();
  lines.resize(260);
  EXPECT_EQ(refusal_of(joined(lines) + R"({"pu)"), damage_at(261, "the trace is cut short here"));
}

TEST(Seal, ACutWithinTheEndRecordIsACut) {
  const std::vector<std::string> lines = sealed_lines();
  const std::string text = joined(lines);
  for (std::size_t lost = 2; lost <= lines.back().size(); ++lost) {
    EXPECT_EQ(refusal_of(text.substr(0, text.size() - lost)),
              damage_at(lines.size(), "the trace is cut short here"));
  }
}

TEST(Seal, ASlipInTheJsonIsAChangeAndNoCut) {
  const std::vector<std::string> lines = sealed_lines();
  const std::vector<std::pair<std::string, std::string>> slips{
      {"}", "},"}, {"}", ",}"}, {"}", ""}, {"}", "}]"}, {"{", ""}, {"{\"", "{'"}, {":", ": "}};
  // A check record with a slip no longer ends its block.
  const std::vector<std::pair<std::size_t, std::string>> places{
      {100, damage_between(1, 251)},
      {250, damage_between(1, lines.size())},
      {lines.size() - 1, damage_between(252, lines.size())}};
  for (const auto& [index, refusal] : places) {
    for (const auto& [right, wrong] : slips) {
      std::vector<std::string> edited = lines;
      edited[index].replace(edited[index].rfind(right), right.size(), wrong);
      EXPECT_EQ(refusal_of(joined(edited)), refusal) << edited[index];
    }
  }
  const std::vector<std::string> rest(lines.begin() + 1, lines.end());
  EXPECT_EQ(refusal_of(lines[0] + "\n" + joined(rest, ",\n")), damage_between(1, lines.size()));
}

TEST(Seal, DroppingAnyLineIsNoticedInItsBlock) {
  const std::vector<std::string> lines = sealed_lines();
  ASSERT_GT(lines.size(), 270U);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    std::vector<std::string> rest = lines;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
    EXPECT_EQ(refusal_of(joined(rest)),
              index == rest.size()
                  ? damage_at(index, "the trace is cut short here")
                  : damage_between(index <= 250 ? 1 : 252, index < 250 ? 250 : rest.size()));
  }
}

TEST(Seal, ChangingADigitOfAnyLineIsNoticedInItsBlock) {
  const std::vector<std::string> lines = sealed_lines();
  for (std::size_t index = 0; index < lines.size(); ++index) {
    std::vector<std::string> edited = lines;
    const std::size_t digit = edited[index].find_last_of("0123456789");
    if (digit != std::string::npos) {
      edited[index][digit] = edited[index][digit] == '1' ? '2' : '1';
      EXPECT_EQ(refusal_of(joined(edited)),
                index <= 250 ? damage_between(1, 251) : damage_between(252, lines.size()));
    }
  }
}

TEST(Seal, FlippingABitOfAnyByteIsNoticed) {
  const std::string bytes = bytes_of(random_trace(2, 6));
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    std::string edited = bytes;
    edited[index] = static_cast<char>(edited[index] ^ (1 << index % 8));
    ASSERT_NE(refusal_of(edited), "") << index;
  }
}

TEST(Seal, AddedAndMovedLinesAreNoticed) {
  std::vector<std::string> lines = sealed_lines();
  EXPECT_EQ(refusal_of(joined(lines) + "{}\n"),
            damage_at(lines.size() + 1, "this line was added after the end of the trace"));
  std::swap(lines[40], lines[50]);
  EXPECT_EQ(refusal_of(joined(lines)), damage_between(1, 251));
  lines = sealed_lines();
  lines.insert(lines.begin() + 40, R"({"expand":[0,0]})");
  EXPECT_EQ(refusal_of(joined(lines)), damage_between(1, 252));
}

TEST(Seal, SurvivesWindowsLineEndsAByteOrderMarkAndBlankLines) {
  const Trace read = read_bytes_as_trace("\xef\xbb\xbf" + joined(sealed_lines(), " \r\n\r\n"));
  EXPECT_TRUE(same_traces(read, random_trace(3, 130)));
}

TEST(Seal, ANewerVersionIsRefusedBeforeAnythingElse) {
  std::vector<std::string> lines = sealed_lines();
  lines.front() = R"({"pathreel":3,"sealed":"by other means"})";
  EXPECT_EQ(refusal_of(joined(lines)),
            "a.jsonl:1:1: this trace has format version 3, and this pathreel reads up to 2; "
            "install a newer pathreel");
}

TEST(Digest, IsWhatTheManualDefines) {
  const Trace trace = read_bytes_as_trace(R"({"grid": {"map": ["S$", "#G"], "diagonal": "cut"}}
{"expand": [1, 0], "from": [0, 0], "g": 1.5}
{"path": null})");
  const std::int64_t one = unit_cost;
  const std::vector<std::vector<std::int64_t>> parts{
      {0, 2, 2},                       // A grid, and its size.
      {one, 0, one, 1, 0, 0, one, 0},  // Costs and coins.
      {0, 1, 3},                       // The start and the goals.
      {0, 2, 1'414'213'562, 0, 0, 0},  // The rules, and no changes.
      {1, 0, 1},                       // A run with no boards and one event.
      {3, 0, 1, 0, 1'500'000'000, -1}};
  std::string bytes;
  for (const std::vector<std::int64_t>& part : parts) {
    for (std::size_t index = 0; index < 8 * part.size(); ++index) {
      bytes += static_cast<char>(part[index / 8] >> (8 * (index % 8)));
    }
  }
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  EXPECT_EQ(digest(trace), fmt::format("{:016x}{:016x}", hash.high64, hash.low64));
}

TEST(Digest, CoversWorldsAndEventsAndNothingElse) {
  const Trace trace = random_trace(4, 30);
  Trace restyled = trace;
  restyled.scenario = Value();
  trace::Run& run = restyled.problems[0].runs[0];
  run.label = "Other";
  run.method = {};
  run.events[3].line = 9;
  EXPECT_EQ(digest(restyled), digest(trace));
  run.events[3].g ^= 1;
  EXPECT_NE(digest(restyled), digest(trace));
  Trace moved = trace;
  worlds::Grid grid = worlds::grid_of(*moved.problems[0].world);
  grid.goals.pop_back();
  moved.problems[0].world = share(grid);
  EXPECT_NE(digest(moved), digest(trace));
}

}  // namespace
}  // namespace pathreel::trace
