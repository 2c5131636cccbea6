#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <unordered_map>

#include "oracle.hpp"
#include "runs.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/fewest_moves.hpp"
#include "worlds/puzzle/search/tile_heuristic.hpp"

namespace pathreel::test {
namespace {

using search::TileHeuristic;

std::string as_text(const trace::Board& tiles) { return {tiles.begin(), tiles.end()}; }

/// Every board that can reach the goal, and in how many moves.
std::unordered_map<std::string, int> distances_to_goal(const worlds::Puzzle& puzzle) {
  std::vector<std::string> queue{as_text(puzzle.goal)};
  std::unordered_map<std::string, int> distances{{queue.front(), 0}};
  const int width = puzzle.width;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int distance = distances[queue[head]];
    const auto blank = static_cast<int>(queue[head].find('\0'));
    for (const int square : {blank - width, blank + width, blank % width > 0 ? blank - 1 : -1,
                             blank % width < width - 1 ? blank + 1 : -1}) {
      if (square >= 0 && square < width * puzzle.height) {
        std::string next = queue[head];
        std::swap(next[blank], next[square]);
        if (distances.emplace(next, distance + 1).second) {
          queue.push_back(next);
        }
      }
    }
  }
  return distances;
}

TEST(Puzzles, NoHeuristicExceedsTheDistanceOfAnyEightPuzzle) {
  const worlds::Puzzle puzzle = board(3, {1, 2, 3, 4, 5, 6, 7, 8, 0});
  const TileHeuristic misplaced(puzzle, puzzle.goal, "misplaced");
  const TileHeuristic manhattan(puzzle, puzzle.goal, "manhattan");
  const TileHeuristic conflict(puzzle, puzzle.goal, "linear-conflict");
  const auto distances = distances_to_goal(puzzle);
  ASSERT_EQ(distances.size(), 181'440U);
  search::TileArray tiles{};
  for (const auto& [text, distance] : distances) {
    std::copy(text.begin(), text.end(), tiles.begin());
    ASSERT_LE(misplaced.of(tiles), manhattan.of(tiles));
    ASSERT_LE(manhattan.of(tiles), conflict.of(tiles));
    ASSERT_LE(conflict.of(tiles), distance);
    ASSERT_EQ(misplaced.of(tiles) == 0, distance == 0);
  }
}

TEST(Puzzles, ThreeTilesInConflictAddFourMovesAndNotSix) {
  const worlds::Puzzle puzzle = board(3, {3, 2, 1, 4, 5, 6, 7, 8, 0});
  const auto estimate = [&](std::string_view kind) {
    return TileHeuristic(puzzle, puzzle.goal, kind).of(search::to_tiles(puzzle.start));
  };
  EXPECT_EQ(estimate("misplaced"), 2);
  EXPECT_EQ(estimate("manhattan"), 4);
  EXPECT_EQ(estimate("linear-conflict"), 8);
}

TEST(Puzzles, ParityAndDistanceAreRightForEveryBoardOfSixSquares) {
  std::mt19937 random(1);
  for (const int width : {2, 3}) {
    worlds::Puzzle puzzle = random_puzzle(random, width, 6 / width, 0);
    const auto distances = distances_to_goal(puzzle);
    std::sort(puzzle.start.begin(), puzzle.start.end());
    do {
      const auto known = distances.find(as_text(puzzle.start));
      ASSERT_EQ(search::solvable(puzzle), known != distances.end());
      ASSERT_TRUE(known == distances.end() || search::fewest_moves(puzzle) == known->second);
    } while (std::next_permutation(puzzle.start.begin(), puzzle.start.end()));
  }
}

TEST(Puzzles, EachSearchSolvesAndThoseThatPromiseItTakeTheFewestMoves) {
  const auto entries =
      lineup({"dfs", "greedy", "astar weight=3", "bfs", "dijkstra", "iddfs", "astar", "idastar",
              "astar heuristic=misplaced", "idastar heuristic=linear-conflict", "bidirectional-bfs",
              "bidirectional-astar heuristic=linear-conflict"});
  for (int seed = 0; seed < 30; ++seed) {
    std::mt19937 random(seed);
    const int width = 2 + seed % 3;
    const worlds::Puzzle puzzle = random_puzzle(random, width, seed % 6 == 0 ? 3 : 2, seed);
    const int fewest = search::fewest_moves(puzzle);
    const auto runs = search::run_lineup(entries, puzzle, {.record = false});
    for (std::size_t index = 0; index < runs.size(); ++index) {
      SCOPED_TRACE(fmt::format("{} on board {}", runs[index].label, seed));
      const trace::Result& ours = runs[index].result;
      EXPECT_EQ(after_moves(puzzle, ours.path), puzzle.goal);
      EXPECT_EQ(ours.optimal, ours.moves == fewest);
      EXPECT_TRUE(index < 3 || ours.moves == fewest);
    }
  }
}

/// Each board is one move from its parent's, with the h that a count from nothing gives.
void expect_true_boards(const worlds::Puzzle& puzzle, const trace::Run& run,
                        std::string_view kind) {
  for (const trace::Event& event : run.events) {
    if (event.h == trace::unknown_cost) {
      continue;
    }
    const trace::Board& tiles = run.boards.at(event.node);
    const TileHeuristic afresh(
        puzzle, event.side == trace::Side::forward ? puzzle.goal : puzzle.start, kind);
    ASSERT_EQ(event.h, afresh.of(search::to_tiles(tiles)) * trace::unit_cost);
    if (event.parent != trace::no_node) {
      const trace::Board& before = run.boards.at(event.parent);
      ASSERT_EQ(after_moves({puzzle.width, puzzle.height, before, {}},
                            {before[search::blank_square(tiles)]}),
                tiles);
    }
  }
}

TEST(Puzzles, BoardsOfEverySizeArePackedAndEstimatedByTheMove) {
  std::mt19937 random(2);
  for (const Size size : {Size{2, 5}, {4, 4}, {6, 3}, {5, 5}, {7, 6}, {9, 9}, {16, 2}, {16, 16}}) {
    const worlds::Puzzle puzzle = random_puzzle(random, size.width, size.height, 16);
    for (const std::string_view kind : {"manhattan", "linear-conflict"}) {
      for (const char* use : {"astar", "idastar", "bidirectional-astar"}) {
        const std::string entry = fmt::format("{} heuristic={}", use, kind);
        SCOPED_TRACE(fmt::format("{} on {} × {}", entry, size.width, size.height));
        const trace::Run ours = run(entry, puzzle);
        EXPECT_EQ(after_moves(puzzle, ours.result.path), puzzle.goal);
        EXPECT_LE(ours.result.moves, 16);
        expect_true_boards(puzzle, ours, kind);
      }
    }
  }
}

TEST(Puzzles, TheBlankMovesUpLeftRightDown) {
  const worlds::Puzzle puzzle = board(3, {1, 2, 3, 4, 0, 5, 7, 8, 6});
  const auto first_children = [&](std::string_view entry) {
    const trace::Run ours = run(entry, puzzle);
    std::vector<int> blanks;
    for (std::size_t child = 1; child <= 4; ++child) {
      blanks.push_back(search::blank_square(ours.boards[child]));
    }
    return blanks;
  };
  EXPECT_EQ(first_children("bfs"), (std::vector{1, 3, 5, 7}));
  EXPECT_EQ(first_children("iddfs"), (std::vector{1, 3, 5, 7}));
  EXPECT_EQ(first_children("astar order=down,up,right,left"), (std::vector{7, 1, 5, 3}));
  EXPECT_EQ(result("astar", puzzle).path, (std::vector<trace::Node>{5, 6}));
}

TEST(Puzzles, AnUnsolvableBoardIsToldAtOnce) {
  for (const char* use : {"astar", "idastar", "bfs"}) {
    const trace::Run ours = run(use, board(3, {1, 3, 4, 8, 0, 2, 7, 6, 5}));
    EXPECT_EQ(ours.result.outcome, trace::Outcome::unsolvable);
    EXPECT_EQ(ours.result.expanded, 0);
    EXPECT_EQ(ours.boards.size(), 1U);
  }
}

TEST(Puzzles, ADeepBoardStopsAtItsBudgetAndOthersJudgeIt) {
  std::mt19937 random(3);
  const worlds::Puzzle deep = random_puzzle(random, 4, 4, 36);
  const auto hasty = search::run_lineup(lineup({"idastar budget=50", "astar weight=9"}), deep, {});
  EXPECT_EQ(hasty[0].result.outcome, trace::Outcome::budget);
  EXPECT_EQ(hasty[0].result.expanded, 50);
  EXPECT_TRUE(hasty[0].result.path.empty());
  EXPECT_TRUE(hasty[1].result.found());
  EXPECT_EQ(hasty[1].result.optimal, std::nullopt);
  const auto judged = search::run_lineup(lineup({"greedy", "idastar"}), deep, {});
  EXPECT_EQ(judged[0].result.optimal, false);
  EXPECT_EQ(judged[0].result.best_cost, judged[1].result.cost);
  EXPECT_EQ(judged[1].result.optimal, true);
}

}  // namespace
}  // namespace pathreel::test
