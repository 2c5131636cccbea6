#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>
#include <zstd.h>

#include <fstream>

#include "base/text.hpp"
#include "trace/file/checksum.hpp"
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

std::string millions_of_steps(std::size_t millions) {
  return zstd_frame(two_cells) +
         repeated(zstd_frame(repeated("{\"expand\":[0,0]}\n", 1'000'000)), millions);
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
    const rlimit cap{pages * getpagesize() + bytes, before_.rlim_max};
    EXPECT_EQ(setrlimit(RLIMIT_AS, &cap), 0);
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

TEST(Limits, TooManyEventsAreRefusedBeforeTheyFillTheMemory) {
  EXPECT_EQ(refusal_in_little_memory(padded(millions_of_steps(201))),
            over_the_limit("200,000,000 lines"));
}

TEST(Limits, TooManyBytesAreRefusedBeforeTheyFillTheMemory) {
  EXPECT_EQ(
      refusal_in_little_memory(padded(repeated(zstd_frame(std::string(1'000'000, ' ')), 4001))),
      over_the_limit("4 GB unpacked"));
}

TEST(Limits, AnEndlessLineIsRefused) {
  EXPECT_EQ(
      refusal_of(repeated(zstd_frame(std::string(1'000'000, 'x')), 81)),
      "a.jsonl:1:1: this line is over the limit of 80 MB; put each record on a line of its own");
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
