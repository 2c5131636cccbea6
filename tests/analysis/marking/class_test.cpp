#include <fmt/format.h>

#include <map>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

using ::testing::EndsWith;
using ::testing::IsEmpty;

/// What a class is marked on, with the solutions in `solutions`.
class MarkingAClass : public Workplace {
 protected:
  MarkingAClass() {
    succeed("cp " + shell_word((source_dir() / "tests/analysis/marking/solutions").string()) +
            "/*.py .");
    folder.write("grid.yaml", "grid: {generator: city, size: 10, diagonal: no-cut}\n");
    folder.write("puzzle.yaml", "puzzle: {tiles: [[1, 5, 2], [4, 8, 3], [7, 0, 6]]}\n");
    // The first way to B, to C and to G is not the cheapest.
    folder.write("graph.yaml", R"(graph:
  edges: ["S -- A: 1", "S -- B: 4", "A -- B: 1", "A -- G: 12", "B -- C: 1", "A -- C: 6",
          "C -- D: 4", "D -- G: 1", "S -- E: 3"]
  nodes: {S: {h: 3}, A: {h: 2}, B: {h: 2}, C: {h: 1}, D: {h: 1}, E: {h: 9}, G: {h: 0}}
  start: S
  goal: G
)");
  }

  /// The line of each program, by its name and without it.
  std::map<std::string, std::string> verdicts(const std::string& programs,
                                              const std::string& flags) {
    const Finished finished = shell(
        fmt::format("pathreel verify {} --run 'python3 -BS {{file}} {{world}}' --timeout 2m {}",
                    programs, flags));
    std::map<std::string, std::string> lines;
    for (const std::string_view line : split(trim(finished.out), '\n')) {
      const std::size_t end = line.find(".py: ");
      EXPECT_NE(end, std::string::npos) << finished.err;
      lines.emplace(line.substr(0, end), line.substr(end + 5));
    }
    return lines;
  }

  /// The likely cause in each program's line, or else the whole line.
  std::map<std::string, std::string> causes(const std::string& programs, const std::string& flags) {
    constexpr std::string_view lead = "; likely cause: ";
    std::map<std::string, std::string> lines = verdicts(programs, flags);
    for (auto& [name, line] : lines) {
      const std::size_t at = line.find(lead);
      line = at != std::string::npos ? line.substr(at + lead.size()) : line;
    }
    return lines;
  }

  const std::string on_grids = "--against grid.yaml --seeds 1..3 --vary-ends --lenient --as ";
};

using Lines = std::map<std::string, std::string>;

TEST_F(MarkingAClass, EveryRightSolutionPassesAndItsVariantIsNamed) {
  EXPECT_EQ(
      verdicts("astar_*.py", on_grids + "astar"),
      (Lines{{"astar_chatty",
              "legal A* on all 3 seeds; it does not list the goal as expanded and prints "
              "lines that are no records"},
             {"astar_closed_set", "legal A* on all 3 seeds"},
             {"astar_no_closed_set", "legal A* on all 3 seeds; it expands stale entries again"},
             {"astar_whole_paths", "legal A* on all 3 seeds"}}));
  EXPECT_EQ(
      verdicts("dijkstra_*.py", on_grids + "dijkstra"),
      (Lines{{"dijkstra_everywhere", "legal Dijkstra on all 3 seeds; it searches on past the goal"},
             {"dijkstra_lazy", "legal Dijkstra on all 3 seeds"}}));
  EXPECT_EQ(
      verdicts("bfs_*.py", on_grids + "bfs"),
      (Lines{{"bfs_early_test", "legal BFS on all 3 seeds; it tests for the goal on a push"},
             {"bfs_marks_on_pop", "legal BFS on all 3 seeds; it expands stale entries again"}}));
  EXPECT_EQ(verdicts("dfs_*.py", on_grids + "dfs"),
            (Lines{{"dfs_recursive", "legal DFS on all 3 seeds; it marks a node when it is popped"},
                   {"dfs_stack", "legal DFS on all 3 seeds"}}));
  EXPECT_EQ(verdicts("greedy_*.py", on_grids + "greedy").at("greedy_early_test"),
            "legal Greedy on all 3 seeds; it tests for the goal on a push");
  EXPECT_EQ(verdicts("iddfs_*.py", on_grids + "iddfs --set grid.size=5").at("iddfs_own_path"),
            "legal IDDFS on all 3 seeds; it skips only nodes on its own path");
}

TEST_F(MarkingAClass, RightSolutionsPassOnGraphsAndPuzzlesToo) {
  for (const std::string world : {"graph", "puzzle"}) {
    for (const std::string algorithm : {"astar", "bfs", "iddfs", "greedy", "dijkstra", "dfs"}) {
      if (world == "puzzle" && algorithm.starts_with('d')) {
        continue;  // Some of these would visit every board.
      }
      const std::string flags =
          fmt::format("--against {}.yaml --lenient --vary-ends --as {}", world, algorithm);
      for (const auto& [name, line] : verdicts(algorithm + "_*.py", flags)) {
        EXPECT_THAT(line, StartsWith("legal ")) << name << " on a " << world;
      }
    }
  }
}

TEST_F(MarkingAClass, EveryWrongSolutionFailsWithItsTrueReason) {
  Lines found = causes("wrong_{sw,ro,re,no,c,u,ne,g}*.py", on_grids + "astar");
  EXPECT_THAT(found.extract("wrong_gives_up").mapped(),
              EndsWith("wrong at step 6: legal for 5 steps, then stops"));
  EXPECT_EQ(
      found,
      (Lines{{"wrong_cell_left", "a move pays the cost of the cell left, not the cell entered"},
             {"wrong_never_improves",
              "a node keeps the first way to it, even when a cheaper one is found"},
             {"wrong_no_g", "this is Greedy handed in as A*"},
             {"wrong_no_heuristic", "this is Dijkstra handed in as A*"},
             {"wrong_no_start", "the path lacks its start"},
             {"wrong_reversed_path", "the path is reversed"},
             {"wrong_rows_first",
              "x and y are swapped in what it prints: a cell is [x, y], not [row, column]"},
             {"wrong_swapped_heuristic", "x and y are swapped in the heuristic"},
             {"wrong_unit_costs", "every move is counted as 1, whatever it costs"}}));
  EXPECT_EQ(causes("wrong_stack*.py", on_grids + "bfs").at("wrong_stack_for_queue"),
            "this is DFS handed in as BFS");
  EXPECT_EQ(causes("wrong_{early_test,never_improves,reversed_path}.py",
                   "--against graph.yaml --lenient --as astar"),
            (Lines{{"wrong_early_test",
                    "the goal is tested when it is pushed, before its cheapest way is known"},
                   {"wrong_never_improves",
                    "a node keeps the first way to it, even when a cheaper one is found"},
                   {"wrong_reversed_path", "the path is reversed"}}));
  EXPECT_EQ(causes("wrong_no_heuristic.py", "--against puzzle.yaml --lenient --as astar")
                .at("wrong_no_heuristic"),
            "this is Dijkstra handed in as A*");
}

TEST_F(MarkingAClass, NamesBothCausesWhereARunCannotTellThemApart) {
  folder.write("romania.yaml", "graph: {example: romania}\n");
  EXPECT_EQ(causes("wrong_no_g.py", "--against romania.yaml --as astar").at("wrong_no_g"),
            "this is Greedy handed in as A*, or every move is counted as 1, whatever it costs");
}

TEST_F(MarkingAClass, NoMutationOfARightSolutionPasses) {
  struct Mutation {
    const char* solution;
    const char* edit;
  };
  const std::vector<Mutation> mutations{
      {"astar_closed_set", "s/g\\[child\\] + h(child), child/g[child] + 3 * h(child), child/"},
      {"astar_closed_set", "s/g\\[child\\] = g\\[node\\] + step/g[child] = step/"},
      {"astar_closed_set",
       "s/^            parents\\[child\\] = node/            parents.setdefault(child, node)/"},
      {"astar_closed_set", "s/heapq.heappop(heap)/heap.pop(0)/"},
      {"astar_no_closed_set", "s/new + h(after)/new + h(current)/"},
      {"astar_no_closed_set", "s/in moves(current)/in moves(current)[1:]/"},
      {"astar_no_closed_set", "s/if current == goal/if False/"},
      {"astar_no_closed_set", "s/path_to(goal, came_from)/&[::2]/"},
      {"astar_chatty", "s/ or spent + c < waiting\\[n\\]\\[0\\]/ or True/"},
      {"astar_chatty", "s/best = min/best = max/"},
      {"astar_whole_paths", "s/finish(path)/finish([])/"},
      {"astar_whole_paths", "s/next(order), g + c,/next(order), g + c + h(n),/"},
  };
  for (std::size_t index = 0; index < mutations.size(); ++index) {
    succeed(fmt::format("sed {} {}.py > mutant_{}.py", shell_word(mutations[index].edit),
                        mutations[index].solution, index));
  }
  const Lines lines = verdicts("mutant_*.py", on_grids + "astar");
  EXPECT_EQ(lines.size(), mutations.size());
  for (const auto& [name, line] : lines) {
    EXPECT_THAT(line, ::testing::ContainsRegex(": (wrong|failed) at step ")) << name;
  }
}

TEST_F(MarkingAClass, CheapestJudgesOnlyThePath) {
  EXPECT_EQ(
      verdicts("wrong_{no_heuristic,early_test,reversed_path}.py",
               "--against graph.yaml --as cheapest"),
      (Lines{{"wrong_early_test",
              "wrong: its path costs 13, which is 5 (62.5%) more than the cheapest, 8"},
             {"wrong_no_heuristic", "legal and optimal: 7 steps, a path of 5 moves at cost 8"},
             {"wrong_reversed_path",
              "wrong: the path begins at G, not at the start S; likely cause: the path is "
              "reversed"}}));
  EXPECT_THAT(
      verdicts("astar_closed_set.py", "--against puzzle.yaml --as cheapest").at("astar_closed_set"),
      EndsWith(" steps, a path of 5 moves at cost 5"));
}

TEST_F(MarkingAClass, WithoutTheFlagAVariantIsWrongAsEver) {
  succeed(
      "pathreel export graph.yaml --to json -o w.json && "
      "python3 -BS astar_no_closed_set.py w.json > a.jsonl");
  const Finished plain = shell("pathreel verify a.jsonl --against graph.yaml --as astar");
  EXPECT_EQ(plain.out,
            "a.jsonl: wrong at step 5: it expands B, which it expanded already at step 3\n");
  EXPECT_EQ(plain.err,
            "a.jsonl: note: likely cause: it is a sound variant, which --lenient passes\n");
  EXPECT_EQ(plain.status, 1);
}

TEST_F(MarkingAClass, WarnsOfWorldsThatCannotTell) {
  const auto warnings = [&](const std::string& flags) {
    return shell("pathreel verify starter.py --run 'true {file}' --as astar " + flags).err;
  };
  folder.write("flat.yaml", "grid: {map: \"S..\\n...\\n..G\"}\n");
  EXPECT_EQ(
      warnings("--against flat.yaml --seeds 1..2"),
      "warning: every seed gives the same world; add --vary-ends, or use a generator\n"
      "warning: the goal is on the diagonal, so a heuristic with x and y swapped passes; move "
      "the goal, or use --run with --vary-ends\n"
      "warning: every move costs the same, so a search that ignores costs passes; add terrain, "
      "as with generator: city\n"
      "warning: no node ever improves, so a search that keeps the first way to each node "
      "passes; use terrain with diagonal: no-cut, and several seeds\n");
  EXPECT_THAT(warnings("--against grid.yaml --seeds 1..3 --vary-ends"), Not(HasSubstr("warning")));
  EXPECT_THAT(warnings("--against graph.yaml"), IsEmpty());
  EXPECT_THAT(
      verdicts("wrong_swapped_heuristic.py", "--against grid.yaml --as astar").begin()->second,
      StartsWith("legal A*"));
}

TEST_F(MarkingAClass, DrawsEachWrongSubmission) {
  for (const std::string world : {"grid", "graph", "puzzle"}) {
    verdicts("astar_closed_set.py wrong_no_heuristic.py wrong_gives_up.py",
             fmt::format("--against {0}.yaml --as astar -o '{0}/{{name}}.png' --set "
                         "video.size=960x540",
                         world));
    EXPECT_THAT(files(world), ElementsAre("wrong_gives_up.png", "wrong_no_heuristic.png")) << world;
  }
}

}  // namespace
}  // namespace pathreel::test
