// Every later release must open these files whole. None is ever to be edited or made again.
#include <gmock/gmock.h>

#include <cmath>

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <vector>

#include "base/value.hpp"
#include "support/files.hpp"
#include "trace/file/json_line.hpp"
#include "trace/file/line_reader.hpp"
#include "trace/made_traces.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::trace {
namespace {

std::filesystem::path kept_file(const char* name) {
  return test::source_dir() / "tests/trace/kept" / name;
}

std::vector<Value> records_in(const std::filesystem::path& path) {
  std::vector<Value> records;
  file::LineReader lines(path, {});
  for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
    records.push_back(file::parse_record(line, {}, false, TraceLimits().line_values));
  }
  return records;
}

/// A later release may write further keys.
bool says_all_of(const Value& fresh, const Value& kept) {
  if (!kept.is_map()) {
    return to_json(fresh) == to_json(kept);
  }
  return std::all_of(kept.members.begin(), kept.members.end(), [&](const Member& member) {
    const Value* value = fresh.find(member.key);
    return value != nullptr && (member.key == "pathreel" || says_all_of(*value, member.value));
  });
}

TEST(KeptTraces, LoseNothingWhenTheyAreReadAndWrittenAgain) {
  for (const char* name : {"version-1.trace.jsonl", "version-1.trace.jsonl.zst"}) {
    test::TempDir folder;
    const std::vector<Value> kept = records_in(kept_file(name));
    const std::vector<Value> fresh =
        records_in(folder.write("a.jsonl", bytes_of(worlds::read_trace(kept_file(name)))));
    ASSERT_GT(kept.size(), 60U);
    ASSERT_EQ(fresh.size(), kept.size());
    for (std::size_t index = 0; index < kept.size(); ++index) {
      ASSERT_TRUE(says_all_of(fresh[index], kept[index])) << name << ": " << to_json(kept[index]);
    }
  }
}

TEST(KeptTraces, TheMinimalFormKeepsItsMeaning) {
  const Trace read = worlds::read_trace(kept_file("version-1-minimal.jsonl"));
  ASSERT_EQ(read.problems.size(), 3U);

  const trace::Run& mapped = read.problems[0].runs.at(0);
  EXPECT_EQ(worlds::grid_of(*read.problems[0].world).terrain(3).cost, 5 * unit_cost);
  EXPECT_EQ(mapped.label, "Mine");
  EXPECT_EQ(mapped.result,
            (Result{Outcome::found, 3, 3, 0, 3, 1, {0, 4, 5}, 2, 1 + std::sqrt(2.0), 0, 1}));

  const trace::Run& exported = read.problems[1].runs.at(0);
  EXPECT_EQ(worlds::grid_of(*read.problems[1].world).terrain(1),
            (worlds::Terrain{2'500'000'000, true}));
  EXPECT_EQ(exported.label, "My UCS");
  EXPECT_THAT(exported.method.order, testing::ElementsAre(SortKey::g, SortKey::first_in));
  EXPECT_EQ(exported.events.at(2), (Event{EventKind::expand, {}, 0, 1, 0, 2'500'000'000}));
  EXPECT_EQ(exported.result.outcome, Outcome::no_path);

  const trace::Run& slid = read.problems[2].runs.at(0);
  EXPECT_EQ(slid.boards, (std::vector<Board>{{1, 2, 0, 3}, {1, 2, 3, 0}}));
  EXPECT_EQ(slid.result, (Result{Outcome::found, 2, 2, 1, 2, 1, {3}, 1, 1}));
}

}  // namespace
}  // namespace pathreel::trace
