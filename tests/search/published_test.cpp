#include "published.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "oracle.hpp"
#include "runs.hpp"
#include "support/files.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/world_source.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::test {
namespace {

class Published : public testing::Test {
 protected:
  void SetUp() override {
    if (!data_dir()) {
      GTEST_SKIP() << "PATHREEL_TEST_DATA is not set";
    }
  }

  static worlds::Puzzle princeton(const std::string& name) {
    Errors errors;
    Notices notices;
    const auto spec = worlds::kind_named("puzzle")->source.read(
        keys("file=" + name), *data_dir() / "puzzles/princeton", errors);
    errors.throw_if_any();
    return worlds::puzzle_of(*spec->build(1, false, notices));
  }
};

TEST_F(Published, MovingAiLengths) {
  const Agreement agreement = check_moving_ai(*data_dir() / "movingai", 8);
  EXPECT_GE(agreement.compared, 8);
  EXPECT_EQ(agreement.faults, std::vector<std::string>{});
}

TEST_F(Published, KorfLengthsAndCounts) {
  const Agreement agreement = check_korf(*data_dir() / "puzzles/korf100.tsv", 2'000'000);
  EXPECT_EQ(agreement.compared, 12);
  EXPECT_EQ(agreement.faults, std::vector<std::string>{});
}

TEST_F(Published, PrincetonMoves) {
  const auto rows = table_rows(*data_dir() / "puzzles/princeton/expected.tsv");
  ASSERT_FALSE(rows.empty());
  for (const std::vector<std::string>& row : rows) {
    SCOPED_TRACE(row[0]);
    const worlds::Puzzle puzzle = princeton(row[0]);
    const int moves = std::stoi(row[2]);
    for (const std::string use : {"astar", "idastar"}) {
      if (moves == 80) {
        EXPECT_EQ(result(use + " budget=100000", puzzle).outcome, trace::Outcome::budget);
        continue;
      }
      const trace::Result ours = result(use + " heuristic=linear-conflict", puzzle);
      EXPECT_EQ(ours.outcome, moves < 0 ? trace::Outcome::unsolvable : trace::Outcome::found);
      EXPECT_EQ(ours.moves, std::max(moves, 0));
      EXPECT_EQ(after_moves(puzzle, ours.path) == puzzle.goal, moves >= 0);
    }
  }
}

TEST_F(Published, MazeAndMapLengths) {
  const auto rows = table_rows(*data_dir() / "expected.tsv");
  ASSERT_FALSE(rows.empty());
  for (const std::vector<std::string>& row : rows) {
    SCOPED_TRACE(row[0]);
    Value spec =
        keys(fmt::format("start={},{} goal={},{} diagonal=never", row[3], row[4], row[5], row[6]));
    spec.set("file", Value::string((*data_dir() / row[0]).string()));
    worlds::Grid grid = built(spec);
    EXPECT_EQ(result("bfs", grid).moves, std::stoi(row[7]));
    grid.diagonal = worlds::Diagonal::no_cut;
    if (row[8] != "-") {
      EXPECT_NEAR(result("astar", grid).cost, std::stod(row[8]), 1e-6);
    }
  }
}

}  // namespace
}  // namespace pathreel::test
