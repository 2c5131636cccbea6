#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>
#include <zstd.h>

#include <fstream>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "support/files.hpp"
#include "trace/file/hashes.hpp"
#include "trace/made_traces.hpp"
#include "trace/trace_file.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::trace {
namespace {

const std::string two_cells = "{\"grid\": {\"map\": [\"SG\"]}}\n";

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) {
    all += text;
  }
  return all;
}

/// Frames can be joined, so a huge text need never be made.
std::string zstd_frame(std::string_view text) {
  std::string frame(ZSTD_compressBound(text.size()), '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), text.data(), text.size(), 1));
  return frame;
}

/// As from a pipe: one frame that does not state its size, with a block for each piece at least.
std::string zstd_stream(std::string_view piece, std::size_t times) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(),
                                                                    ZSTD_freeCCtx);
  std::string frame;
  std::string packed(ZSTD_compressBound(piece.size()) + 100, '\0');
  for (std::size_t done = 0; done <= times; ++done) {
    ZSTD_inBuffer input{piece.data(), done < times ? piece.size() : 0, 0};
    ZSTD_outBuffer output{packed.data(), packed.size(), 0};
    EXPECT_EQ(ZSTD_compressStream2(packer.get(), &output, &input,
                                   done < times ? ZSTD_e_flush : ZSTD_e_end),
              0U);
    frame.append(packed, 0, output.pos);
  }
  return frame;
}

const std::string one_step = "{\"expand\":[0,0]}\n";
const std::string no_path = R"({"path": null})";

/// A frame of 256 bytes that unpacks to nothing.
const std::string skippable_frame =
    std::string("\x50\x2a\x4d\x18\x00\x01\x00\x00", 8) + std::string(256, '\0');

/// Leaves the process only this much more address space.
class MemoryCap {
 public:
  explicit MemoryCap(rlim_t bytes) {
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    getrlimit(RLIMIT_AS, &before_);
    const rlim_t mapped = pages * getpagesize();
    // Only a sanitizer maps terabytes. It holds on to freed memory, and hangs when it gets no more.
    if (mapped < 1'000'000'000'000) {
      const rlimit cap{mapped + bytes, before_.rlim_max};
      EXPECT_EQ(setrlimit(RLIMIT_AS, &cap), 0);
    }
  }
  ~MemoryCap() { setrlimit(RLIMIT_AS, &before_); }
  MemoryCap(const MemoryCap&) = delete;
  MemoryCap& operator=(const MemoryCap&) = delete;

 private:
  rlimit before_{};
};

std::string over_the_limit(std::string_view limit) {
  return fmt::format("a.jsonl:1:1: the trace is over the limit of {}; record fewer steps", limit);
}

/// The error in writing the trace; empty if there is none.
std::string refusal_to_write(const Trace& trace, const TraceLimits& limits) {
  const test::TempDir folder;
  OutputFile file(folder / "a.zst");
  try {
    write_trace(trace, file, 1, limits);
  } catch (const WorkError& error) {
    const std::string_view text = error.what();
    return std::string(text.substr(text.find("': ") + 3));
  }
  return "";
}

const std::string write_advice = "; lower `record`, or leave the trace out of `outputs`";

TEST(Limits, AreThoseThatTheManualStates) {
  const TraceLimits limits;
  const std::string manual = test::contents(test::source_dir() / "docs/traces.md");
  for (const std::string& words :
       {fmt::format("{} with a [seal](#the-seal). Without one {}, and past {} also {} times",
                    byte_size(limits.sealed_bytes), byte_size(limits.unsealed_bytes),
                    byte_size(limits.free_growth_bytes),
                    with_commas(static_cast<std::int64_t>(limits.growth))),
        fmt::format("| {} million; {} of blank", limits.lines / 1'000'000,
                    byte_size(limits.blank_bytes)),
        fmt::format("| {}, {} million values", byte_size(limits.line_bytes),
                    limits.line_values / 1'000'000),
        fmt::format("together | {} |", with_commas(limits.worlds_and_runs))}) {
    EXPECT_THAT(manual, testing::HasSubstr(words));
  }
}

TEST(Limits, ASmallFileWithoutASealMayGrowOnlySoMuch) {
  const std::string frames =
      zstd_stream(two_cells, 1) + zstd_stream(repeated(one_step, 20'000), 1) + zstd_frame(no_path);
  const std::string refusal =
      over_the_limit("300 KB unpacked for a file of " + byte_size(frames.size()));
  EXPECT_EQ(refusal_of(frames, {.growth = 10, .free_growth_bytes = 300'000}), refusal);
  EXPECT_EQ(refusal_of(frames, {.growth = 10, .free_growth_bytes = 400'000}), "");
  EXPECT_EQ(refusal_of(frames, {.growth = 10'000, .free_growth_bytes = 300'000}), "");
}

TEST(Limits, ATraceWithoutASealHasALowerLimitOnItsSize) {
  const std::string text = two_cells + repeated(one_step, 1000) + no_path;
  for (const std::string& bytes : {text, zstd_frame(text), zstd_stream(text, 1)}) {
    EXPECT_EQ(refusal_of(bytes, {.unsealed_bytes = text.size()}), "");
    EXPECT_EQ(refusal_of(bytes, {.unsealed_bytes = text.size() - 1}),
              over_the_limit("17 KB unpacked for one without a seal"));
  }
}

TEST(Limits, AFileThatTellsItsSizeIsRefusedBeforeItsLinesAreRead) {
  const std::string text = two_cells + "no record\n" + repeated(one_step, 100'000);
  for (const std::string& bytes : {text, zstd_frame(text)}) {
    EXPECT_EQ(refusal_of(bytes, {.unsealed_bytes = 1'000'000}),
              over_the_limit("1 MB unpacked for one without a seal"));
  }
}

TEST(Limits, WriterAndReaderAgreeOnTheMostBytes) {
  const Trace trace = random_trace(1, 300);
  const std::string packed = bytes_of(trace, "a.zst");
  const std::uint64_t size = bytes_of(trace).size();
  EXPECT_EQ(refusal_to_write(trace, {.sealed_bytes = size}), "");
  EXPECT_EQ(refusal_of(packed, {.sealed_bytes = size, .unsealed_bytes = 1}), "");
  EXPECT_EQ(refusal_to_write(trace, {.sealed_bytes = size - 1}),
            "unpacked, it would be over " + byte_size(size - 1) + write_advice);
  EXPECT_EQ(refusal_of(packed, {.sealed_bytes = size - 1}),
            over_the_limit(byte_size(size - 1) + " unpacked"));
}

TEST(Limits, WriterAndReaderAgreeOnTheMostLines) {
  const Trace trace = random_trace(1, 300);
  const std::string text = bytes_of(trace);
  const std::int64_t lines = std::ssize(split(trim(text), '\n'));
  EXPECT_EQ(refusal_to_write(trace, {.lines = lines}), "");
  EXPECT_EQ(refusal_of(text, {.lines = lines}), "");
  EXPECT_EQ(refusal_to_write(trace, {.lines = lines - 1}),
            "it would be over " + counted(lines - 1, "line") + write_advice);
  EXPECT_EQ(refusal_of(text, {.lines = lines - 1}), over_the_limit(counted(lines - 1, "line")));
}

TEST(Limits, TooManyWorldsAndRunsAreRefused) {
  const std::string text = repeated(two_cells + no_path + "\n", 2);
  EXPECT_EQ(refusal_of(text, {.worlds_and_runs = 4}), "");
  EXPECT_EQ(refusal_of(text, {.worlds_and_runs = 3}),
            "a.jsonl:4:1: the trace is over the limit of 3 worlds and runs; split it");
}

TEST(Limits, AStreamThatWasFlushedOftenIsRead) {
  const std::string frames =
      zstd_frame(two_cells) + zstd_stream(repeated(one_step, 3), 10'000) + zstd_frame(no_path);
  EXPECT_EQ(read_bytes_as_trace(frames).problems.at(0).runs.at(0).result.expanded, 30'000);
}

TEST(Limits, ZstdMayBeginWithASkippableFrameAsPzstdWritesIt) {
  EXPECT_EQ(refusal_of(skippable_frame + zstd_frame(two_cells + no_path)), "");
}

TEST(Limits, ZstdMayEndInASkippableFrameAsTheFirstReleasePaddedIt) {
  const Trace trace = random_trace(1, 20);
  EXPECT_TRUE(same_traces(read_bytes_as_trace(bytes_of(trace, "a.zst") + skippable_frame), trace));
}

TEST(Limits, WhatWeWriteIsReadHoweverWellItPacks) {
  Trace trace = read_bytes_as_trace(two_cells + no_path);
  worlds::Grid empty = worlds::grid_of(*trace.problems[0].world);
  empty.width = 2000;
  empty.height = 200;
  empty.cells.resize(400'000);
  trace.problems[0].world = share(empty);
  const std::string packed = bytes_of(trace, "a.zst");
  ASSERT_GT(empty.cells.size(), 100 * packed.size());
  EXPECT_TRUE(same_traces(
      read_bytes_as_trace(packed, nullptr, {.growth = 100, .free_growth_bytes = 1}), trace));
}

TEST(Limits, ALabelIsMeasuredInCharactersAsInAScenario) {
  Trace trace = random_trace(1, 5);
  trace.problems[0].runs[0].label = repeated("é", 10'000);
  EXPECT_TRUE(same_traces(read_bytes_as_trace(bytes_of(trace)), trace));
  trace.problems[0].runs[0].label += 'x';
  EXPECT_THAT(refusal_of(bytes_of(trace)), testing::EndsWith("at most 10,000 characters"));
}

TEST(Limits, AnEndlessLineIsRefused) {
  EXPECT_EQ(
      refusal_of(zstd_frame(std::string(1'000'000, 'x')), {.line_bytes = 200'000}),
      "a.jsonl:1:1: this line is over the limit of 200 KB; put each record on a line of its own");
}

TEST(Limits, TooManyValuesInALineAreRefused) {
  const std::string text = two_cells + R"({"path": [[0, 0], [1, 0]], "note": "[0, 0]"})";
  EXPECT_EQ(refusal_of(text, {.line_values = 9}), "");
  EXPECT_EQ(refusal_of(text, {.line_values = 8}),
            "a.jsonl:2:1: this line holds over 8 values; split it, or give a large grid as a map");
}

TEST(Limits, EndlessBlankLinesAreRefused) {
  const std::string blanks = repeated(std::string(99, ' ') + '\n', 100);
  EXPECT_EQ(refusal_of(blanks + two_cells + blanks + no_path, {.blank_bytes = 10'000}), "");
  EXPECT_EQ(refusal_of(blanks + '\n', {.blank_bytes = 10'000}),
            "a.jsonl:101:1: over 10 KB of blank lines end here; remove them");
}

TEST(Limits, AFalseCountOfEventsTakesNoMemory) {
  std::string lines = bytes_of(read_bytes_as_trace(two_cells + no_path));
  lines.replace(lines.find(R"("events":0)"), 10, R"("events":50000000)");
  lines.resize(lines.find(R"({"end":)"));
  file::Checksum checksum;
  for (const std::string_view line : split(trim(lines), '\n')) {
    checksum.add(line);
  }
  const MemoryCap cap(500'000'000);
  EXPECT_EQ(refusal_of(lines + file::check_line({checksum, true}) + '\n'), "");
}

}  // namespace
}  // namespace pathreel::trace
