#include <gtest/gtest.h>

#include "base/text.hpp"
#include "runs.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::test {
namespace {

using Texts = std::vector<std::string>;

Texts each(const std::vector<search::Entry>& entries, std::string search::Entry::*field) {
  Texts texts;
  for (const search::Entry& entry : entries) {
    texts.push_back(entry.*field);
  }
  return texts;
}

/// The errors, or else the warnings, one a line.
std::string complaints(std::initializer_list<std::string_view> entries,
                       const trace::World& world = drawn("S.G"), std::string_view shared = "") {
  Notices notices;
  std::string lines;
  try {
    search::check_lineup(lineup(entries, shared), world, notices);
    for (const std::string& line : notices.lines()) {
      lines += line + "\n";
    }
  } catch (const InputError& error) {
    for (const Diagnostic& diagnostic : error.diagnostics()) {
      lines += diagnostic.message + "\n";
    }
  }
  return std::string(trim(lines));
}

TEST(Lineup, NamesIgnoreCaseAndTakeStars) {
  EXPECT_GE(search::algorithms().size(), 12U);
  for (const search::AlgorithmInfo& algorithm : search::algorithms()) {
    EXPECT_EQ(search::algorithm_name(algorithm.name), algorithm.name);
    EXPECT_EQ(search::algorithm_name(algorithm.label), algorithm.name);
  }
  EXPECT_EQ(search::algorithm_name("UCS"), "dijkstra");
  EXPECT_EQ(search::algorithm_name("d* lite"), "dstar-lite");
  EXPECT_EQ(search::algorithm_name("*"), "");
}

TEST(Lineup, RepeatsGetIdsAndLabelsThatTellThemApart) {
  const auto entries = lineup({"A*", "astar weight=2", "bfs id=astar-3", "astar greed=50 ties=fifo",
                               "astar label=Mine weight=7", "bfs"},
                              "budget=1000");
  EXPECT_EQ(each(entries, &search::Entry::id),
            (Texts{"astar", "astar-2", "astar-3", "astar-4", "astar-5", "bfs"}));
  EXPECT_EQ(each(entries, &search::Entry::label),
            (Texts{"A*", "A* (weight 2)", "BFS", "A* (greed 50, fifo ties)", "Mine", "BFS #2"}));
}

TEST(Lineup, GreedIsNamedEvenWithoutANamesake) {
  const auto entries =
      lineup({"dijkstra", "astar greed=0", "greedy label=Mine", "bfs"}, "greed=70");
  EXPECT_EQ(each(entries, &search::Entry::label),
            (Texts{"Dijkstra (greed 70)", "A*", "Mine", "BFS"}));
  EXPECT_EQ(each(lineup({"astar", "astar weight=2"}, "greed=70"), &search::Entry::label),
            (Texts{"A* (greed 70)", "A* (weight 2, greed 70)"}));
}

TEST(Lineup, TheDefaultsAreFourSearchesOrThreeHeuristics) {
  const auto labels = [](const trace::World& world) {
    Errors errors;
    return each(search::read_lineup(search::default_lineup(worlds::kind_of(world)), {}, errors),
                &search::Entry::label);
  };
  EXPECT_EQ(labels(drawn("S.G")), (Texts{"BFS", "DFS", "Dijkstra", "A*"}));
  EXPECT_EQ(labels(board(2, {1, 2, 0, 3})),
            (Texts{"A* (misplaced tiles)", "A* (Manhattan)", "A* (linear conflict)"}));
}

TEST(Lineup, EveryHeuristicCanBeChosen) {
  for (const trace::SharedWorld& world :
       {trace::share(drawn("S.G")), trace::share(board(2, {1, 2, 0, 3}))}) {
    for (const worlds::HeuristicInfo& heuristic : worlds::kind_of(*world).search.heuristics) {
      EXPECT_EQ(run("astar heuristic=" + std::string(heuristic.name), *world).method.heuristic,
                heuristic.name);
    }
  }
}

TEST(Lineup, ARunRecordsItsOrderOfMoves) {
  EXPECT_EQ(run("bfs order=right,down,left,up", drawn("S.G")).method.neighbour_order,
            (Texts{"right", "down", "left", "up"}));
  EXPECT_EQ(
      run("bfs order=right,down,left,up", drawn("S.G", "diagonal=cut")).method.neighbour_order,
      (Texts{"right", "down", "left", "up", "up-left", "up-right", "down-left", "down-right"}));
  EXPECT_EQ(run("idastar", board(2, {1, 2, 0, 3})).method.neighbour_order,
            (Texts{"up", "left", "right", "down"}));
}

TEST(Lineup, ARunRecordsWhatGreedDoesToCostsAndEstimates) {
  const trace::Run greedy = run("astar greed=100", drawn("S$G"));
  EXPECT_EQ(greedy.method.coin_factor, trace::unit_cost / 20);
  EXPECT_EQ(greedy.method.heuristic_scale, trace::unit_cost / 20);
  EXPECT_EQ(greedy.events.front().h, 2 * greedy.method.heuristic_scale);
  EXPECT_EQ(run("dijkstra greed=100", drawn("S$G")).method.heuristic_scale, trace::unit_cost);
  EXPECT_EQ(run("astar greed=100", drawn("S.G")).method.coin_factor, trace::unit_cost);
}

TEST(Lineup, ResolvedEntriesHoldEveryOptionInForce) {
  const auto entries = lineup({"bfs", "astar ties=lifo", "idastar"}, "ties=fifo weight=2");
  EXPECT_EQ(
      to_json(resolved(entries[0], drawn("S.G"))),
      R"({"use":"bfs","id":"bfs","label":"BFS","goal_test":"pop","mark":"push","prune":"reached",)"
      R"("order":["up","down","left","right"]})");
  EXPECT_EQ(
      to_json(resolved(entries[1], drawn("S.G", "diagonal=cut diagonal_cost=1"))),
      R"j({"use":"astar","id":"astar","label":"A* (weight 2)","heuristic":"chebyshev","weight":2,)j"
      R"("greed":0,"ties":"lifo","reopen":false,"goal_test":"pop","prune":"reached","order":["up","down",)"
      R"("left","right","up-left","up-right","down-left","down-right"]})");
  EXPECT_EQ(
      to_json(resolved(entries[2], board(2, {1, 2, 0, 3}))),
      R"j({"use":"idastar","id":"idastar","label":"IDA* (weight 2)","heuristic":"manhattan","weight":2,)j"
      R"("greed":0,"order":["up","left","right","down"],"budget":500000000,"record":100000})");
  EXPECT_EQ(resolved(entries[2], drawn("S.G")).find("budget")->text, "20000000");
  EXPECT_EQ(resolved(entries[0], board(2, {1, 2, 0, 3})).find("budget")->text, "20000000");
}

TEST(Lineup, AResolvedEntryReadsBackAsItself) {
  const worlds::Grid grid = drawn("S../..G", "diagonal=no-cut");
  for (const search::AlgorithmInfo& algorithm : search::algorithms("grid")) {
    const Value once = resolved(lineup({algorithm.name}).front(), grid);
    Errors errors;
    const auto again = search::read_lineup(Value::list({once}), {}, errors);
    ASSERT_TRUE(errors.empty());
    EXPECT_EQ(to_json(resolved(again.front(), grid)), to_json(once));
    EXPECT_TRUE(search::run_lineup(again, grid, {})[0].events == run(algorithm.name, grid).events);
  }
}

TEST(Lineup, MistakesInAnEntryAreNamed) {
  EXPECT_EQ(complaints({"dijsktra"}), "unknown algorithm 'dijsktra'; did you mean 'dijkstra'?");
  EXPECT_EQ(complaints({"weight=2"}),
            "this entry names no algorithm; write astar or {use: astar, weight: 2}");
  EXPECT_EQ(complaints({"astar wieght=2"}),
            "unknown key 'wieght' in astar; did you mean 'weight'?");
  EXPECT_EQ(complaints({"astar mark=pop"}), "astar takes no mark; leave it out, or use bfs or dfs");
  EXPECT_EQ(complaints({"bfs"}, drawn("S.G"), "tie=fifo"),
            "unknown key 'tie' in search; did you mean 'ties'?");
  EXPECT_EQ(complaints({"bfs id=x", "dfs id=X"}), "two entries have the id 'X'; give each its own");
  EXPECT_EQ(complaints({"bfs id=a.b"}),
            "'a.b' cannot be an id; use up to 40 letters, digits, - and _, and put other text in "
            "label");
}

TEST(Lineup, ALineupHasALimit) {
  const auto read = [](std::size_t count) {
    Errors errors;
    return search::read_lineup(Value::list(std::vector(count, keys("bfs"))), {}, errors).size() ==
               count &&
           errors.empty();
  };
  EXPECT_TRUE(read(search::max_entries));
  EXPECT_FALSE(read(search::max_entries + 1));
}

TEST(Lineup, AnOrderNamesEachDirectionOnce) {
  EXPECT_EQ(complaints({"bfs order=up"}),
            "order must be a list of directions; write it as [up, right, down, left], or for a "
            "graph as name or listed");
  EXPECT_EQ(complaints({"bfs order=up,dwon"}), "unknown direction 'dwon'; did you mean 'down'?");
  EXPECT_EQ(complaints({"bfs order=up,UP"}), "order names up twice; name each direction once");
  EXPECT_EQ(complaints({"bfs order=up,down"}),
            "order leaves out left and right; name the four straight directions, or all eight");
}

TEST(Refusals, JpsAndThetaNeedLevelGroundAndTrueDiagonals) {
  EXPECT_EQ(complaints({"jps"}, drawn("S9G/...", "diagonal=no-cut")),
            "jps needs equal cell costs, but they run from 1 to 9; use astar, or a grid with one "
            "cost");
  EXPECT_EQ(complaints({"jps"}), "jps needs diagonal moves; set grid.diagonal to no-cut");
  EXPECT_EQ(complaints({"jps greed=1"}, drawn("S.G", "diagonal=cut")),
            "jps needs equal cell costs, and greed makes coins cheaper; set its greed to 0");
  EXPECT_EQ(complaints({"theta"}, drawn("S.G", "diagonal=cut")),
            "theta never touches the corner of a wall; set grid.diagonal to no-cut");
  EXPECT_EQ(complaints({"jps"}, drawn("S.G", "diagonal=no-cut diagonal_cost=1")),
            "jps needs diagonals that cost √2; leave grid.diagonal_cost out");
  worlds::Grid changing = drawn("S.G", "diagonal=no-cut");
  changing.changes = {{1, 1, true}};
  EXPECT_EQ(complaints({"theta", "jps"}, changing),
            "theta does not move cell by cell, so it cannot walk among changes and guards; use "
            "astar or dstar-lite");
}

TEST(Refusals, GridsAndPuzzlesKeepTheirOwn) {
  const worlds::Puzzle puzzle = board(2, {1, 2, 0, 3});
  EXPECT_EQ(complaints({"dstar-lite"}, puzzle),
            "dstar-lite searches only grids; for a puzzle use astar or idastar");
  EXPECT_EQ(complaints({"astar heuristic=octile"}, puzzle),
            "octile is not a heuristic for puzzles; set heuristic to manhattan, misplaced or "
            "linear-conflict");
  EXPECT_EQ(complaints({"astar heuristic=misplaced"}),
            "misplaced is not a heuristic for grids; set heuristic to manhattan, octile, "
            "chebyshev, euclidean or zero");
  EXPECT_EQ(complaints({"astar greed=5"}, puzzle),
            "astar has greed, but a puzzle has no coins; leave greed out");
}

TEST(Refusals, SpareTheBestOrderOfSixteenGoals) {
  worlds::Grid grid = generated("generator=empty size=17x1 start=0,0 goal=16,0", 1);
  grid.goal_order = worlds::GoalOrder::best;
  for (trace::Node goal = 1; goal < 16; ++goal) {
    grid.goals.push_back(goal);
  }
  EXPECT_EQ(result("bfs", grid).cost, 16);
}

TEST(Warnings, AHeuristicThatCanOverestimateIsPointedOut) {
  const worlds::Grid grid = drawn("S..../.#.../...../#...G", "diagonal=no-cut");
  EXPECT_EQ(complaints({"astar heuristic=manhattan"}, grid),
            "warning: astar: manhattan can overestimate here, so the path may not be the "
            "cheapest; octile never does");
  EXPECT_EQ(complaints({"dstar-lite heuristic=manhattan"}, grid),
            "dstar-lite cannot repair a plan with manhattan, which can overestimate here; set "
            "heuristic to octile");
  EXPECT_EQ(complaints({"dijkstra goal_test=push", "bfs goal_test=push"}, grid),
            "warning: dijkstra: goal_test: push takes the first way to the goal, which may not be "
            "the cheapest");
  EXPECT_EQ(
      complaints({"astar", "theta", "greedy heuristic=manhattan", "jps heuristic=euclidean"}, grid),
      "");
}

}  // namespace
}  // namespace pathreel::test
