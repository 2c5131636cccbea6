#include <fmt/format.h>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class Limits : public Workplace {
 protected:
  void SetUp() override {
    if (shell(cap + "pathreel --version").status != 0) {
      GTEST_SKIP() << "a sanitizer needs more address space than the cap";
    }
  }

  /// It must be refused as bad input, not run out of memory.
  void expect_refused(const std::string& file, const std::string& limit) {
    EXPECT_THAT(refusal(cap + "pathreel render -q " + file), HasSubstr(limit));
    EXPECT_TRUE(files("output").empty());
  }

  const std::string cap = "ulimit -v 2000000; ";
};

TEST_F(Limits, AScenarioPastOneIsRefusedUnderAMemoryCap) {
  std::string aliases = "a0: &a0 [x, x]\n";
  std::string lineup = "bfs";
  for (int level = 1; level < 30; ++level) {
    aliases += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
    lineup += ", bfs";
  }
  const std::string city = "grid: {generator: city}\n";
  const std::pair<std::string, std::string> inputs[] = {
      {aliases, "200,000"},
      {"a: " + std::string(100'000, '['), "32"},
      {std::string(1'000'001, '\n') + city, "1,000,000 lines"},
      {city + "title: " + std::string(5'000'000, 'x'), "5 MB outside | blocks"},
      {city + "algorithms: bfs" + std::string(300'000, ','), "a frame holds 16"},
      {"grid: {generator: city, size: 19000}", "20,000,000"},
      {city + "algorithms: [" + lineup + "]", "16"},
      {city + "video: {size: 100000x100000}", "8192"},
      {city + "video: {duration: 9999m}", "14400s"},
      {city + "sweep: {seed: 1..9000, grid.size: 10..9000}", "10,000"},
  };
  for (const auto& [text, limit] : inputs) {
    folder.write("a.yaml", text);
    expect_refused("a.yaml", limit);
  }
}

TEST_F(Limits, AFilePastOneIsRefusedUnderAMemoryCap) {
  succeed("truncate -s 5G huge.yaml huge.txt huge.jsonl");
  expect_refused("huge.yaml", "25 MB");
  succeed("truncate -s 25000001 huge.yaml");
  expect_refused("huge.yaml", "it has 25,000,001 bytes, and the limit is 25 MB");
  expect_refused("huge.txt", "100 MB");
  expect_refused("huge.jsonl", "4 GB");
  folder.write("a.map", "type octile\nheight 1000000\nwidth 1000000\nmap\n");
  expect_refused("a.map", "20,000");
  folder.write("a.pgm", "P5 19000 19000 255\n");
  expect_refused("a.pgm", "20,000,000");
}

TEST_F(Limits, AMapInABlockMayTakeMoreThanOtherText) {
  std::string yaml = "grid:\n  map: |  # 6 MB\n    SG" + std::string(2998, '.') + '\n';
  for (int row = 1; row < 2000; ++row) {
    yaml += "    " + std::string(3000, '.') + '\n';
  }
  folder.write("a.yaml", yaml);
  EXPECT_EQ(succeed(cap + "pathreel check a.yaml"), "a.yaml: ok\n");
}

}  // namespace
}  // namespace pathreel::test
