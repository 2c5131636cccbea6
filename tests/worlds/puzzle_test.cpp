#include <gmock/gmock.h>

#include <map>
#include <set>

#include "support/files.hpp"
#include "worlds.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;

/// The fewest moves from the goal to each board of a 3 by 2 puzzle.
std::map<trace::Board, int> distances_from(const trace::Board& goal) {
  std::map<trace::Board, int> distances{{goal, 0}};
  std::vector<trace::Board> queue{goal};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const auto& [a, b] : {std::pair{0, 1}, {1, 2}, {3, 4}, {4, 5}, {0, 3}, {1, 4}, {2, 5}}) {
      trace::Board board = queue[next];
      std::swap(board[a], board[b]);
      if (board[a] * board[b] == 0 && distances.emplace(board, distances[queue[next]] + 1).second) {
        queue.push_back(board);
      }
    }
  }
  return distances;
}

TEST(Puzzle, TilesMayBeTypedInAnyUsualWay) {
  for (const char* tiles : {"[[1, 2], [0, 3]]", "1 2 / 0 3", "|\n    1 2\n    _ 3\n",
                            "[1, 2, 0, 3]", "\n    - 1 2\n    - 0, 3", "1\u00A02 0 3"}) {
    EXPECT_EQ(puzzle_of(std::string("puzzle:\n  tiles: ") + tiles),
              (worlds::Puzzle{2, 2, {1, 2, 0, 3}, {1, 2, 3, 0}}))
        << tiles;
  }
}

TEST(Puzzle, TheGoalIsEitherConventionOrAnyBoard) {
  const std::string oblong = "puzzle: {tiles: 1 2 3 / 4 0 5, goal: ";
  EXPECT_THAT(puzzle_of(oblong + "Blank-First}").goal, ElementsAre(0, 1, 2, 3, 4, 5));
  EXPECT_EQ(puzzle_of(oblong + "[[5, 4, 3], [2, 0, 1]]}"),
            (worlds::Puzzle{3, 2, {1, 2, 3, 4, 0, 5}, {5, 4, 3, 2, 0, 1}}));
}

TEST(Puzzle, FaultsNameTheTile) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"puzzle:\n  tiles: |\n    1 2 3\n    4 2 0\n",
       "4:7: tile 2 is repeated, and tile 5 is missing; use each of 0 to 5 once"},
      {"puzzle: {tiles: [[1, 2], [3, 4]]}",
       "1:30: '4' is not a tile of this board, and the blank (0) is missing; use each of 0 to 3 "
       "once"},
      {"puzzle: {tiles: 1 2 3 / 4 0}",
       "1:25: this row has 2 tiles where the first has 3; make every row the same length, with 0 "
       "for the blank"},
      {"puzzle: {tiles: [1, 2, 0]}",
       "1:17: 3 tiles will not make a square board; give rows, as in [[1, 2, 3], [4, 0, 5]]"},
      {"puzzle: {tiles: 1 2 3 / 4 0 5, goal: 1 2 / 3 0}",
       "1:38: the goal is 2x2 and the board is 3x2; make them agree"},
      {"puzzle: {tiles: 1 2 3 0, goal: spiral}",
       "1:32: 'spiral' is not a goal; use blank-last, blank-first, or rows of tiles"},
      {"puzzle: {tiles: 1 2 3 0, shuffle: 3}",
       "1:26: the puzzle has both 'tiles' and 'shuffle'; keep one"},
      {"puzzle: {shufle: 12}", "1:10: unknown key 'shufle' in puzzle; did you mean 'shuffle'?"},
      {"puzzle: {size: 4}",
       "1:9: the puzzle needs one of the keys tiles, file, shuffle or depth; write it as {size: 3, "
       "shuffle: 20}"},
  };
  for (const auto& [yaml, faults] : cases) {
    EXPECT_EQ(faults_of(yaml), faults);
  }
}

TEST(Puzzle, AShuffleIsThatManyMovesAndNeverUndoesOne) {
  const std::map<trace::Board, int> distances = distances_from({1, 2, 3, 4, 5, 0});
  std::set<trace::Board> seen;
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    // The shortest loop of moves has twelve, so up to six cannot be done in fewer.
    EXPECT_EQ(distances.at(puzzle_of("puzzle: {size: [3, 2], shuffle: 6}", seed).start), 6);
    const trace::Board far = puzzle_of("puzzle: {size: [3, 2], shuffle: 101}", seed).start;
    EXPECT_EQ(distances.at(far) % 2, 1);
    seen.insert(far);
  }
  EXPECT_GT(seen.size(), 30U);
}

TEST(Puzzle, TheLargestBoardHoldsEveryTile) {
  const worlds::Puzzle puzzle = puzzle_of("puzzle: {size: 16, shuffle: 1000}");
  EXPECT_EQ(std::set(puzzle.start.begin(), puzzle.start.end()).size(), 256U);
  EXPECT_EQ(puzzle.goal[254], 255);
}

TEST(Puzzle, AFileHoldsTheSideAndTheTilesOrRowsAlone) {
  TempDir folder;
  const auto faults = [&](const char* bytes) {
    folder.write("p.txt", bytes);
    return faults_of("puzzle: {file: p.txt}", folder.path());
  };
  for (const char* bytes : {"2\n 1  2 \n 0  3\n\n", "2 1 2 0 3", "1,2\r\n0,3", "\n2\n\n1 2 0 3"}) {
    folder.write("p.txt", bytes);
    EXPECT_THAT(puzzle_of("puzzle: {file: p.txt}", 1, folder.path()).start, ElementsAre(1, 2, 0, 3))
        << bytes;
  }
  EXPECT_EQ(
      faults("3\n1 2 3\n4 5"),
      "p.txt:3:3: the file has 5 tiles where a side of 3 needs 9; list 9, with 0 for the blank");
  EXPECT_EQ(faults("17\n1 2"),
            "p.txt:1:1: a board of 17x17 is out of range; each side must be 2 to 16");
  EXPECT_EQ(
      faults(""),
      "p.txt:1:1: 0 tiles will not make a square board; give rows, as in [[1, 2, 3], [4, 0, 5]]");
}

TEST(Puzzle, ExportsAsRows) {
  const worlds::Puzzle puzzle = puzzle_of("puzzle: {size: [6, 2], shuffle: 0}");
  EXPECT_EQ(test::text_of(puzzle), " 1  2  3  4  5  6\n 7  8  9 10 11  0\n");
  std::string json = test::json_of(puzzle_of("puzzle: {tiles: 1 2 0 3}"));
  std::erase(json, ' ');
  EXPECT_EQ(json, R"({"width":2,"height":2,"start":[[1,2],[0,3]],"goal":[[1,2],[3,0]]})");
}

}  // namespace
}  // namespace pathreel::test
