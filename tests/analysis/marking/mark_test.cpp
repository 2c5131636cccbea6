#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <queue>
#include <random>

#include "analysis/marking/recorded.hpp"
#include "base/text.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::marking {
namespace {

using testing::Ne;
using Cell = std::pair<int, int>;

std::string json_of(Cell cell) { return fmt::format("[{}, {}]", cell.first, cell.second); }

std::vector<Cell> open_neighbours(const worlds::Grid& grid, Cell at) {
  const auto open = [&](int x, int y) {
    return grid.contains({x, y}) && !grid.is_wall(grid.node({x, y}));
  };
  const auto [x, y] = at;
  std::vector<Cell> cells;
  for (int index = 0; index < 9; ++index) {
    const int dx = index % 3 - 1;
    const int dy = index / 3 - 1;
    const bool allowed =
        dx == 0 || dy == 0 ||
        (grid.diagonal == worlds::Diagonal::no_cut && open(x + dx, y) && open(x, y + dy));
    if (index != 4 && allowed && open(x + dx, y + dy)) {
      cells.emplace_back(x + dx, y + dy);
    }
  }
  return cells;
}

/// A* as a student writes it: floating point, every neighbour pushed, repeats skipped on popping,
/// and ties left to chance. With a `weight` of 0 it is Dijkstra.
std::string students_astar(const worlds::Grid& grid, unsigned seed, double weight, bool pushes) {
  const Cell start{grid.point(grid.start).x, grid.point(grid.start).y};
  const Cell goal{grid.point(grid.goals[0]).x, grid.point(grid.goals[0]).y};
  const auto h = [&](Cell cell) {
    const int dx = std::abs(cell.first - goal.first);
    const int dy = std::abs(cell.second - goal.second);
    return dx + dy -
           (grid.diagonal == worlds::Diagonal::never ? 0 : (2 - std::sqrt(2)) * std::min(dx, dy));
  };
  std::mt19937 chance(seed);
  using Waiting = std::tuple<double, unsigned, double, Cell, Cell>;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> heap;
  heap.emplace(0, 0, 0, start, start);
  std::map<Cell, Cell> parents;
  std::string lines;
  while (!parents.contains(goal)) {
    const auto [f, tie, g, cell, parent] = heap.top();
    heap.pop();
    if (!parents.emplace(cell, parent).second) {
      continue;
    }
    lines += fmt::format("{{\"expand\": {}}}\n", json_of(cell));
    for (const Cell& next : open_neighbours(grid, cell)) {
      const double further =
          g + std::hypot(next.first - cell.first, next.second - cell.second) *
                  trace::to_number(grid.terrain(grid.node({next.first, next.second})).cost);
      heap.emplace(further + weight * h(next), chance(), further, next, cell);
      lines += pushes ? fmt::format("{{\"g\": {}, \"h\": {}, \"push\": {}}}\n", further, h(next),
                                    json_of(next))
                      : "";
    }
  }
  std::string path = json_of(goal);
  for (Cell cell = goal; cell != start; cell = parents[cell]) {
    path.insert(0, json_of(parents[cell]) + ", ");
  }
  return lines + "{\"path\": [" + path + "]}\n";
}

/// "00 10" is the cells [0, 0] and [1, 0].
std::string minimal(std::string_view expanded, std::string_view path, std::string_view more = "") {
  std::string lines;
  for (const std::string_view cell : split_words(expanded)) {
    lines += fmt::format("{{\"expand\": [{}, {}]}}\n", cell[0], cell[1]);
  }
  std::string cells;
  for (const std::string_view cell : split_words(path)) {
    cells += fmt::format("{}[{}, {}]", cells.empty() ? "" : ", ", cell[0], cell[1]);
  }
  return fmt::format("{}{{\"path\": [{}]{}}}\n", lines, cells, more);
}

/// S 5 G
/// . . .
/// # . .
Recorded detour(std::string_view entry) {
  return Recorded(
      fmt::format("grid:\n  map: |\n    S5G\n    ...\n    #..\nalgorithms: [{}]", entry));
}
constexpr std::string_view round_the_five = "00 01 11 21 20";

TEST(Marking, PassesAStudentsAStarAndDijkstraWithRandomTies) {
  int strictly_wrong = 0;
  for (unsigned seed = 1; seed <= 48; ++seed) {
    const int weight = static_cast<int>(seed % 3);
    const Recorded set(
        fmt::format("seed: {}\ngrid: {{generator: city, size: 12, diagonal: {}}}\nalgorithms: [{}]",
                    seed, seed % 2 == 0 ? "never" : "no-cut",
                    weight == 0 ? "dijkstra" : fmt::format("{{use: astar, weight: {}}}", weight)));
    const std::string lines = students_astar(set.grid(), seed, weight, seed > 24);
    EXPECT_EQ(set.mark(lines), "legal") << seed;
    strictly_wrong += set.mark(lines, true) != "legal" ? 1 : 0;
  }
  EXPECT_GT(strictly_wrong, 24);
}

TEST(Marking, PassesEachTieOrderAndStrictlyOnlyItsOwn) {
  const Recorded set(
      "seed: 42\ngrid: {generator: city}\nalgorithms: [astar, {use: astar, ties: fifo}, {use: "
      "astar, ties: lifo}]");
  for (std::size_t run = 0; run < 3; ++run) {
    EXPECT_EQ(set.mark(set.view(run)), "legal");
    EXPECT_EQ(set.mark(set.view(run), true) == "legal", run == 0);
  }
}

TEST(Marking, PassesOurOwnRunsInAnyNeighbourOrder) {
  const std::vector<std::string> entries{"bfs",
                                         "bfs, goal_test: push",
                                         "dfs",
                                         "dfs, mark: pop",
                                         "dfs, goal_test: push",
                                         "iddfs",
                                         "dijkstra",
                                         "dijkstra, goal_test: push",
                                         "greedy",
                                         "astar",
                                         "astar, weight: 3, reopen: true",
                                         "astar, heuristic: manhattan"};
  const std::vector<std::string> worlds{
      "grid: {generator: city, size: 9, obstacles: 0.35, ensure_path: false}",
      "grid: {generator: city, size: 8, diagonal: cut}", "puzzle: {size: 3, shuffle: 7}"};
  for (const std::string& entry : entries) {
    for (unsigned seed = 0; seed < 12; ++seed) {
      const std::string& world = worlds[seed % worlds.size()];
      const char* order = seed % 3 == 1
                              ? "[up-left, right, down, down-left, up, left, up-right, down-right]"
                              : "[right, down, left, up]";
      const Recorded set(
          fmt::format("seed: {}\n{}\nsearch: {{budget: 2000}}\nalgorithms: [{{use: {}}}, {{use: "
                      "{}, order: {}}}]",
                      seed, world, entry, entry, order));
      EXPECT_EQ(set.mark(set.view(0), true), "legal") << entry << ", seed " << seed;
      EXPECT_EQ(set.mark(set.view(1)), "legal") << entry << ", seed " << seed;
    }
  }
}

TEST(Marking, TellsEachAlgorithmFromTheOthers) {
  const std::vector<std::string> names{"bfs", "dfs", "dijkstra", "greedy", "astar", "iddfs"};
  const std::string world = "seed: 42\ngrid: {generator: city, size: 10}\n";
  const Recorded all(world + "algorithms: [bfs, dfs, dijkstra, greedy, astar, iddfs]");
  for (const std::string& name : names) {
    const Recorded set(fmt::format("{}algorithms: [{}]", world, name));
    for (trace::Run run : all.trace.problems.front().runs) {
      std::erase_if(run.events,
                    [](const auto& event) { return event.kind != trace::EventKind::expand; });
      for (trace::Event& event : run.events) {
        event = {.kind = event.kind, .node = event.node};
      }
      EXPECT_EQ(set.mark({&all.world(), &run}) == "legal", run.id == name)
          << run.id << " as " << name;
    }
  }
}

TEST(Marking, CatchesAStepThroughAWall) {
  EXPECT_EQ(detour("astar").mark(minimal(round_the_five, round_the_five)), "legal");
  EXPECT_EQ(detour("astar").mark(minimal("00 01 02", "")), "3: it expands [0, 2], which is a wall");
  EXPECT_EQ(detour("astar").mark(minimal(round_the_five, "00 01 02 12 11 21 20")),
            "5: in move 2 of the path, [0, 2] is a wall");
  EXPECT_EQ(detour("astar").mark(minimal(round_the_five, "00 11 20")),
            "5: in move 1 of the path, `diagonal: never` forbids the move from [0, 0] to [1, 1]");
}

TEST(Marking, CatchesANodeOutOfOrder) {
  EXPECT_EQ(detour("astar").mark(minimal("00 10 20", "00 10 20")),
            "2: it expands [1, 0] out of order: its f is 6, and [0, 1] waits with 4");
  EXPECT_EQ(detour("astar").mark(minimal("00 11", "")),
            "2: it expands [1, 1], which is not in the frontier: no legal move leads there from an "
            "expanded node");
  EXPECT_EQ(detour("astar").mark(minimal("00 01 00", "")),
            "3: it expands [0, 0], which it expanded already at step 1");
  EXPECT_EQ(detour("astar").mark(minimal("01", "")),
            "1: it expands [0, 1], which is not the start [0, 0]");
  EXPECT_EQ(detour("dfs").mark(minimal("00 01 10", "")),
            "3: it expands [1, 0] out of order: [1, 1] was pushed later");
  EXPECT_EQ(detour("iddfs").mark(minimal("00 00 01 00", "")),
            "4: it expands [0, 0] out of order: under the bound 1, [0, 0] still has the child [1, "
            "0] to try");
}

TEST(Marking, CatchesAWrongCost) {
  EXPECT_EQ(detour("astar").mark(minimal(round_the_five, round_the_five, ", \"cost\": 5")),
            "5: it reports the cost 5 for a path that costs 4");
  EXPECT_EQ(
      detour("astar").mark("{\"expand\": [0, 0]}\n{\"push\": [1, 0], \"g\": 1}\n{\"path\": null}"),
      "1: it gives [1, 0] g = 1, which should be 5");
  EXPECT_EQ(detour("astar").mark("{\"expand\": [0, 0], \"h\": 0}\n{\"path\": null}"),
            "1: it gives [0, 0] h = 0, which should be 2");
  EXPECT_EQ(detour("bfs").mark(minimal("00 01 10 11 20", round_the_five)),
            "5: the path passes [2, 1], which it never expanded");
  const Recorded square("grid:\n  map: |\n    S2.\n    ..G\nalgorithms: [dijkstra]");
  EXPECT_EQ(square.mark(minimal("00 01 11 10 21", "00 10 11 21")),
            "5: the path comes to [1, 1] with g = 3, but the search had found 2");
}

TEST(Marking, CatchesStoppingEarlyOrLate) {
  EXPECT_EQ(detour("astar").mark(minimal("00 01", "")),
            "3: it stops early: it has not reached the goal, and [1, 1] is still in the frontier");
  const std::string without_goal = minimal("00 01 11 21", round_the_five);
  EXPECT_EQ(detour("astar").mark(without_goal),
            "5: it stops early: the goal [2, 0] is in the frontier, but has not been expanded");
  EXPECT_EQ(detour("{use: astar, goal_test: push}").mark(without_goal), "legal");
  EXPECT_EQ(detour("astar").mark(minimal("00 01 11 21 20 10", round_the_five)),
            "6: it goes on to expand [1, 0] after it has reached the goal");
  EXPECT_EQ(detour("astar").mark(minimal(round_the_five, "")),
            "5: it reaches the goal but gives no path");
  EXPECT_EQ(detour("iddfs").mark(minimal("00 00 01 10", "")),
            "5: it stops early: it has not reached the goal, and has more to try");
}

TEST(Marking, CatchesAnotherWorld) {
  EXPECT_EQ(detour("astar").mark(R"({"grid": {"map": ["S.G", "...", "#.."]}})"
                                 "\n" +
                                 minimal("00 10 20", "00 10 20")),
            "0: its world is not the scenario's: [1, 0] costs 1 in one and costs 5 in the other");
}

TEST(Marking, MarksAPuzzleByItsBoards) {
  const Recorded set("puzzle: {tiles: [[1, 2], [0, 3]]}\nalgorithms: [astar]");
  const std::string start = "{\"expand\": [1, 2, 0, 3]}\n";
  EXPECT_EQ(set.mark(start + "{\"expand\": [[1, 2], [3, 0]]}\n{\"path\": [3]}"), "legal");
  EXPECT_EQ(set.mark(start + "{\"expand\": [0, 2, 1, 3]}\n{\"path\": null}"),
            "2: it expands 0 2 / 1 3 out of order: its f is 3, and 1 2 / 3 0 waits with 1");
  const Recorded deep(
      "puzzle: {size: 3, shuffle: 14}\nalgorithms: [idastar, {use: idastar, order: [down, right, "
      "left, up]}, {use: idastar, heuristic: misplaced}]");
  EXPECT_EQ(deep.mark(deep.view(1)), "legal");
  EXPECT_THAT(deep.mark(deep.view(2)), Ne("legal"));
}

TEST(Marking, MarksTheOtherAlgorithmsOnlyStrictly) {
  for (const char* name :
       {"bidirectional-bfs", "bidirectional-astar", "jps", "theta", "dstar-lite"}) {
    const Recorded set(fmt::format(
        "grid: {{generator: lattice, size: 11, diagonal: no-cut}}\nalgorithms: [{}, dijkstra]",
        name));
    EXPECT_EQ(set.mark(set.view(0), true), "legal") << name;
    EXPECT_THAT(set.mark(set.view(1), true), Ne("legal")) << name;
    EXPECT_THAT([&] { static_cast<void>(set.mark(set.view(0))); },
                testing::ThrowsMessage<InputError>(
                    fmt::format("{} cannot be marked with its ties left open; add --strict to ask "
                                "for pathreel's own steps",
                                name)));
  }
}

}  // namespace
}  // namespace pathreel::marking
