#include "analysis/compare/diff.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/compare/compare.hpp"
#include "analysis/marking/recorded.hpp"

namespace pathreel::marking {
namespace {

std::string parting_of(const compare::RunView& first, const compare::RunView& second) {
  const std::optional<compare::Parting> parting = compare::find_parting(first, second);
  return parting ? fmt::format("{}: {}", parting->step, parting->reason) : "agree";
}

Recorded on_rows(std::string_view rows, std::string_view lineup) {
  std::string yaml = "grid:\n  map: |\n    ";
  for (const char symbol : rows) {
    yaml += symbol == '/' ? std::string("\n    ") : std::string(1, symbol);
  }
  return Recorded(fmt::format("{}\nalgorithms: [{}]", yaml, lineup));
}

std::string parting_on(std::string_view rows, std::string_view lineup) {
  const Recorded both = on_rows(rows, lineup);
  return parting_of(both.view(0), both.view(1));
}

TEST(Diff, RunsThatExpandTheSameNodesAgree) {
  EXPECT_EQ(parting_on("S.3/.../2.G", "dijkstra, {use: astar, heuristic: zero}"), "agree");
}

TEST(Diff, NamesATie) {
  EXPECT_EQ(parting_on("S../.../..G", "astar, {use: astar, ties: fifo}"),
            "3: a tie: [0, 2] and [1, 0] both have f = 4");
}

TEST(Diff, NamesTheNeighbourOrder) {
  for (const char* name : {"bfs", "astar"}) {
    EXPECT_EQ(
        parting_on("S../.../..G",
                   fmt::format("{0}, {{use: {0}, order: [right, left, down, up]}}", name)),
        "2: the neighbour order: [0, 1] and [1, 0] both came from [0, 0], in opposite orders");
  }
  EXPECT_EQ(parting_on("S../.../..G", "iddfs, {use: iddfs, order: [right, left, down, up]}"),
            "3: the neighbour order: they try different neighbours of [0, 0] first");
}

TEST(Diff, NamesACostAHeuristicAWeightAndARule) {
  EXPECT_EQ(parting_on("S$./..G", "dijkstra, {use: dijkstra, greed: 100}"),
            "2: a cost: at [1, 0], dijkstra-2 has g = 0.05, but dijkstra has g = 1");
  EXPECT_EQ(parting_on("S.G/...", "astar, {use: astar, heuristic: zero}"),
            "2: the heuristic: at [1, 0], astar has h = 1, but astar-2 has h = 0");
  EXPECT_EQ(parting_on("S5G/...", "astar, {use: astar, weight: 4}"),
            "2: the weight: astar uses 1, but astar-2 uses 4");
  EXPECT_EQ(parting_on("S../..G", "bfs, dfs"),
            "2: the algorithm: bfs (queue) and dfs (stack) choose by different rules");
}

TEST(Diff, NamesARunThatStopsFirst) {
  EXPECT_EQ(parting_on("S.G", "bfs, {use: bfs, goal_test: push}"),
            "3: the end: bfs-2 stops with a path of 2 moves at cost 2, and bfs goes on");
}

TEST(Diff, DifferentWorldsPartAtStepZero) {
  EXPECT_EQ(parting_of(on_rows("S.G/...", "bfs").view(0), on_rows("S.G/.#.", "bfs").view(0)),
            "0: the world: [1, 1] costs 1 in one and is a wall in the other");
}

TEST(Diff, ComparesBoardsAndNotTheirNumbers) {
  const Recorded ours("puzzle: {tiles: [[1, 2], [0, 3]]}\nalgorithms: [astar]");
  const trace::Trace theirs =
      ours.read("{\"expand\": [1, 2, 0, 3]}\n{\"expand\": [1, 2, 3, 0]}\n{\"path\": [3]}");
  EXPECT_EQ(parting_of(ours.view(0), compare::runs_of(theirs).front()), "agree");
}

TEST(Diff, ShowsBothFrontiers) {
  const Recorded both = on_rows("S../.../..G", "astar, {use: astar, ties: fifo, id: fifo}");
  EXPECT_EQ(compare::describe(compare::find_parting(both.view(0), both.view(1)).value(),
                              both.view(0), both.view(1)),
            R"(astar and fifo part at step 3.
Likely reason: a tie: [0, 2] and [1, 0] both have f = 4.

astar expands [0, 2]. Its frontier holds 3 nodes, next out first:
  > [0, 2]      g 2        h 2        f 4
    [1, 1]      g 2        h 2        f 4
  * [1, 0]      g 1        h 3        f 4

fifo expands [1, 0]. Its frontier holds 3 nodes, next out first:
  > [1, 0]      g 1        h 3        f 4
  * [0, 2]      g 2        h 2        f 4
    [1, 1]      g 2        h 2        f 4
)");
}

TEST(Compare, FindsTheFirstEventOrResultThatDiffers) {
  const Recorded fresh = on_rows("S.G", "bfs");
  trace::Trace recorded = fresh.trace;
  trace::Run& run = recorded.problems[0].runs[0];
  run.label = "Renamed";
  run.events[1].line = 1;
  EXPECT_EQ(compare::first_difference(recorded, fresh.trace), std::nullopt);
  run.result.generated = 9;
  EXPECT_EQ(compare::first_difference(recorded, fresh.trace),
            "bfs: the events agree, but the totals are not those of a fresh run");
  run.events[3].g += 1;
  EXPECT_EQ(compare::first_difference(recorded, fresh.trace),
            "bfs, step 2: the trace has \"expand [1, 0] from [0, 0], g 1.000000001\" where a fresh "
            "run has \"expand [1, 0] from [0, 0], g 1\"");
}

}  // namespace
}  // namespace pathreel::marking
