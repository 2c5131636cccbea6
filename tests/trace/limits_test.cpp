#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>
#include <zstd.h>

#include <algorithm>
#include <fstream>
#include <future>
#include <memory>
#include <random>

#include "base/text.hpp"
#include "support/files.hpp"
#include "trace/file/checksum.hpp"
#include "trace/file/line_reader.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/file/zstd_frames.hpp"
#include "trace/made_traces.hpp"
#include "trace/trace_file.hpp"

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
const std::string sealed_header = "{\"pathreel\":1,\"sealed\":true}\n";

std::string millions_of_steps(std::size_t millions) {
  return zstd_frame(two_cells) + repeated(zstd_frame(repeated(one_step, 1'000'000)), millions);
}

/// With a frame of 8 MiB that unpacks to nothing, so that its growth is no reason to refuse it.
std::string padded(const std::string& frames) {
  return frames + std::string("\x50\x2a\x4d\x18\x00\x00\x80\x00", 8) + std::string(1U << 23U, '\0');
}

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

std::string refusal_in_little_memory(std::string_view bytes) {
  const MemoryCap cap(500'000'000);
  return refusal_of(bytes);
}

std::string over_the_limit(std::string_view limit) {
  return fmt::format("a.jsonl:1:1: the trace is over the limit of {}; record fewer steps", limit);
}

TEST(Limits, ASmallFileOfEndlessEventsIsRefusedBeforeTheyFillTheMemory) {
  std::string frames = millions_of_steps(100);
  ASSERT_LT(frames.size(), 200'000U);
  frames.resize(200'000);
  EXPECT_EQ(refusal_in_little_memory(frames),
            over_the_limit("200 MB unpacked for a file of 200 KB"));
}

TEST(Limits, EndlessEventsWithoutASealAreRefusedBeforeTheyFillTheMemory) {
  EXPECT_EQ(refusal_in_little_memory(padded(millions_of_steps(59))),
            over_the_limit("1 GB unpacked for one without a seal"));
}

TEST(Limits, TooManyEventsAreRefusedBeforeTheyFillTheMemory) {
  EXPECT_EQ(refusal_in_little_memory(zstd_frame(sealed_header) + padded(millions_of_steps(201))),
            over_the_limit("200,000,000 lines"));
}

TEST(Limits, TooManyBytesAreRefusedWithoutUnpackingThem) {
  const std::string text = repeated(one_step, 100'000);
  // Unpacking would stop at this frame.
  std::string broken = zstd_frame(text);
  broken.back() = '\0';
  ASSERT_THAT(refusal_of(zstd_frame(two_cells) + broken), testing::HasSubstr("data is damaged"));
  for (const std::string& frame : {zstd_frame(text), zstd_stream(text, 1)}) {
    const std::string start = zstd_frame(sealed_header + two_cells) + repeated(frame, 40);
    EXPECT_EQ(refusal_in_little_memory(padded(start + broken + repeated(frame, 2313))),
              over_the_limit("4 GB unpacked"));
  }
}

TEST(Limits, TheCapacityOfAZstdFileIsWhatTheLibraryReckons) {
  std::mt19937 dice(1);
  std::string noise(300'000, '\0');
  std::generate(noise.begin(), noise.end(), dice);
  test::TempDir folder;
  std::string frames = padded("");
  for (const std::size_t size : {0, 200, 256, 65'791, 65'792, 300'000}) {
    frames += zstd_frame(noise.substr(0, size)) + zstd_frame(std::string(size, 'x'));
  }
  frames += bytes_of(random_trace(1, 2000), "a.zst") + zstd_frame(repeated(one_step, 100'000));
  frames += zstd_stream(repeated(one_step, 20'000), 3);
  // The library counts an empty block, such as the last one here, as a full one.
  EXPECT_EQ(file::zstd_capacity(folder.write("a.zst", frames)),
            ZSTD_decompressBound(frames.data(), frames.size()) - ZSTD_BLOCKSIZE_MAX);
}

TEST(Limits, AStreamThatWasFlushedOftenIsRead) {
  const std::string frames = zstd_frame(two_cells) + zstd_stream(repeated(one_step, 3), 10'000) +
                             zstd_frame(R"({"path": null})");
  ASSERT_GT(ZSTD_decompressBound(frames.data(), frames.size()), max_unsealed_bytes);
  EXPECT_EQ(read_bytes_as_trace(frames).problems.at(0).runs.at(0).result.expanded, 30'000);
}

TEST(Limits, ZstdMayBeginWithASkippableFrameAsPzstdWritesIt) {
  EXPECT_EQ(refusal_of(padded("") + zstd_frame(two_cells + R"({"path": null})")), "");
}

TEST(Limits, WhatPacksTooWellIsStillWrittenSoThatItCanBeRead) {
  const std::string line(1'000'000, 'x');
  const test::TempDir folder;
  OutputFile output(folder / "a.zst");
  file::LineWriter writer(output, std::launch::deferred);
  for (int count = 0; count < 210; ++count) {
    writer.write(line);
  }
  writer.finish();
  file::LineReader reader(output.temporary());
  reader.expect_checks();
  reader.measure();
  int count = 0;
  while (reader.next() == line) {
    ++count;
  }
  EXPECT_EQ(count, 210);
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
      refusal_of(repeated(zstd_frame(std::string(1'000'000, 'x')), 81)),
      "a.jsonl:1:1: this line is over the limit of 80 MB; put each record on a line of its own");
}

TEST(Limits, TooManyValuesAreRefusedBeforeTheyFillTheMemory) {
  const MemoryCap cap(200'000'000);
  const std::string cells = repeated("[0,0],", 1'400'000);
  EXPECT_THAT(refusal_of(two_cells + R"({"path": [)" + cells + "[1,0]]}"),
              testing::StartsWith("a.jsonl:2:1: this line holds over 4,000,000 values;"));
  EXPECT_EQ(refusal_of(two_cells + R"({"path": null, "note": "\")" + cells + R"("})"), "");
}

TEST(Limits, EndlessBlankLinesAreRefused) {
  const std::string blanks = repeated(std::string(999, ' ') + '\n', 10'000);
  EXPECT_EQ(refusal_of(blanks + two_cells + blanks + R"({"path": null})"), "");
  EXPECT_EQ(refusal_of(blanks + '\n'),
            "a.jsonl:10001:1: over 10 MB of blank lines end here; remove them");
}

TEST(Limits, AFalseCountOfEventsTakesNoMemory) {
  std::string lines = bytes_of(read_bytes_as_trace(two_cells + R"({"path": null})"));
  lines.replace(lines.find(R"("events":0)"), 10, R"("events":50000000)");
  lines.resize(lines.find(R"({"end":)"));
  file::Checksum checksum;
  for (const std::string_view line : split(trim(lines), '\n')) {
    checksum.add(file::hash_line(line));
  }
  EXPECT_EQ(refusal_in_little_memory(lines + file::check_line(checksum, true) + '\n'), "");
}

}  // namespace
}  // namespace pathreel::trace
