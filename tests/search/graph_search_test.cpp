#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <string>

#include "graphs.hpp"
#include "runs.hpp"
#include "trace/replay.hpp"
#include "trace/run_summary.hpp"
#include "worlds/world_source.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::test {
namespace {

constexpr trace::Cost one = trace::unit_cost;
constexpr std::string_view exam_edges = "S>A:1 S>B:1 A>C:1 B>C:2 C>G:3";

worlds::Graph romania_map() {
  Errors errors;
  Notices notices;
  const auto spec = worlds::kind_named("graph")->source.read(keys("example=romania"), ".", errors);
  return worlds::graph_of(*spec->build(1, false, notices));
}

/// The single letters of the nodes that a run expands.
std::string letters_expanded(const worlds::Graph& graph, const trace::Run& run) {
  std::string letters;
  for (const trace::Event& event : run.events) {
    letters += event.kind == trace::EventKind::expand ? graph.names[event.node] : "";
  }
  return letters;
}

std::string refusal_of(const std::function<void()>& search) {
  try {
    search();
  } catch (const InputError& error) {
    return error.diagnostics().front().message;
  }
  return "none";
}

// Russell and Norvig, figures 3.17 and 3.18.
TEST(GraphSearch, RomaniaGivesTheTextbooksSteps) {
  const worlds::Graph map = romania_map();
  const trace::Run astar = run("astar", map);
  std::vector<std::string> steps;
  for (const trace::Event& event : astar.events) {
    if (event.kind == trace::EventKind::expand) {
      steps.push_back(fmt::format("{} {}", map.names[event.node], (event.g + event.h) / one));
    }
  }
  EXPECT_THAT(steps, testing::ElementsAre("Arad 366", "Sibiu 393", "Rimnicu Vilcea 413",
                                          "Fagaras 415", "Pitesti 417", "Bucharest 418"));
  EXPECT_EQ(astar.result.heuristic_check, trace::HeuristicCheck());
  EXPECT_EQ(result("greedy", map).cost, 450);
  EXPECT_EQ(result("hill-climbing", map).cost, 450);
  EXPECT_EQ(result("uniform-cost", map).cost, 418);
  EXPECT_EQ(result("ids", map).moves, 3);
  EXPECT_EQ(result("dls limit=2", map).outcome, trace::Outcome::gave_up);
  EXPECT_EQ(result("dfs prune=none", map).expanded, 10'000);
}

TEST(GraphSearch, AnInconsistentHeuristicLosesTheCheapestPathUnlessNodesReopen) {
  const worlds::Graph graph = lettered(exam_edges);
  const trace::Run closed = run_with_table("astar", "S=2 A=4 B=1 C=1 G=0", graph);
  EXPECT_EQ(closed.result.cost, 6);
  EXPECT_EQ(closed.result.heuristic_check,
            (trace::HeuristicCheck{
                {}, trace::Inconsistency{graph.node("A"), graph.node("C"), 4 * one, one, one}}));
  EXPECT_THAT(
      closed.events,
      testing::Contains(trace::Event{
          trace::EventKind::discard, {}, 9, graph.node("C"), graph.node("A"), 2 * one, one}));
  EXPECT_EQ(run_with_table("astar reopen=true", "S=2 A=4 B=1 C=1 G=0", graph).result.cost, 5);
  EXPECT_EQ(run_with_table("astar prune=none", "S=2 A=4 B=1 C=1 G=0", graph).result.cost, 5);
  EXPECT_EQ(run_with_table("astar", "S=2 A=4 B=7 C=3 G=0", graph)
                .result.heuristic_check.value_or(trace::HeuristicCheck())
                .overestimate,
            (trace::Overestimate{graph.node("B"), 7 * one, 5 * one}));
}

TEST(GraphSearch, TakesTheStepsThatAreWorkedOutByHand) {
  const worlds::Graph graph = lettered("S>B:1 S>A:1 A>C:1 B>C:2 C>D:1 B>G:9");
  const auto steps = [&](std::string_view entry) {
    return letters_expanded(graph, run(entry, graph));
  };
  EXPECT_EQ(steps("dfs"), "SACDBG");
  EXPECT_EQ(steps("dfs prune=none"), "SACDBCDG");
  EXPECT_EQ(steps("dfs limit=2"), "SACBG");
  EXPECT_EQ(steps("dfs order=listed"), "SBCDG");
  EXPECT_EQ(steps("dfs mark=push"), "SBG");
  EXPECT_EQ(steps("bfs prune=none"), "SABCCG");
  EXPECT_EQ(steps("iddfs"), "SSABSACBCG");
  EXPECT_EQ(steps("bellman-ford"), "SABCDGSABCDGS");

  const std::string_view lure = "S=5 A=1 B=2 C=1 D=1 G=0";
  for (const auto& [entry, letters, outcome] :
       {std::tuple{"hill-climbing", "SA", trace::Outcome::gave_up},
        {"beam width=1", "SACD", trace::Outcome::gave_up},
        {"beam width=2", "SABG", trace::Outcome::found}}) {
    const trace::Run made = run_with_table(entry, lure, graph);
    EXPECT_EQ(letters_expanded(graph, made), letters) << entry;
    EXPECT_EQ(made.result.outcome, outcome) << entry;
  }
}

TEST(GraphSearch, ATreeSearchListsEachCopyOfANode) {
  const worlds::Graph graph = lettered(exam_edges);
  const trace::Run tree = run("bfs prune=none", graph);
  trace::Replay replay(graph, tree);
  replay.seek(trace::summarise(tree).step_ends[3]);
  std::string waiting;
  for (const trace::Event* copy : replay.frontier()) {
    waiting += graph.names[copy->parent] + graph.names[copy->node] + " ";
  }
  EXPECT_EQ(waiting, "AC BC ");
}

TEST(GraphSearch, SeveralGoalsAreVisitedInTheirOrderOrEndAtTheFirst) {
  worlds::Graph graph = lettered("S-A:1 A-B:5 S-C:2", "B A C");
  for (const auto& [order, cost] : {std::pair{worlds::GoalOrder::given, 14},
                                    {worlds::GoalOrder::nearest, 12},
                                    {worlds::GoalOrder::best, 10},
                                    {worlds::GoalOrder::any, 1}}) {
    graph.goal_order = order;
    for (const char* entry : {"astar", "bidirectional-astar", "bellman-ford", "idastar"}) {
      EXPECT_EQ(result(entry, graph).cost, cost) << entry;
    }
  }
}

TEST(GraphSearch, StraightLinesNeverOverestimate) {
  worlds::Graph graph = lettered("S>G:2");
  graph.places = {{3, 4}, {0, 0}};
  EXPECT_THAT(run("astar", graph).method.estimates, testing::ElementsAre(0, 2 * one));
  // A degree of the equator.
  graph = lettered("S>G:200000");
  graph.places = {{1, 0}, {0, 0}};
  graph.geographic = true;
  EXPECT_NEAR(trace::to_number(run("astar", graph).method.estimates.at(1)), 111'195.084, 0.001);
}

TEST(GraphSearch, StraightLinesBetweenDecimalPlacesAreThoseWorkedOutByHand) {
  // In doubles 4.4 - 1.1 is more than 3.3, and 111.1 - 4.4 is less than 106.7.
  worlds::Graph graph = lettered("S>A:3.3 A>G:106.7");
  graph.places = {{4.4, 0}, {111.1, 0}, {1.1, 0}};
  EXPECT_THAT(run("astar", graph).method.estimates,
              testing::ElementsAre(1067 * one / 10, 0, 110 * one));
}

TEST(GraphSearch, WhatCannotBeRightIsRefusedWithItsCause) {
  const worlds::Graph graph = lettered(exam_edges);
  EXPECT_EQ(refusal_of([] { run("dijkstra", lettered("S>A:1 A>G:-2")); }),
            "dijkstra cannot take a negative cost, and A -> G costs -2; use bellman-ford");
  EXPECT_EQ(refusal_of([&] { run_with_table("astar", "S=2 A=4 G=0", graph); }),
            "the heuristic lacks 'B' and 1 other node; give an estimate for every node");
  EXPECT_EQ(refusal_of([&] { run_with_table("astar", "S=2 A=-1 B=1 C=1 G=0", graph); }),
            "the estimate for 'A' must be a number from 0 to 2,000,000,000");
  EXPECT_EQ(refusal_of([] { run("beam", lettered(exam_edges, "")); }),
            "beam needs a goal; name one, or use bfs, dfs or dijkstra");
  EXPECT_EQ(refusal_of([&] { run("dls", graph); }),
            "dls is dfs with a depth limit; write {use: dls, limit: 3}");
}

}  // namespace
}  // namespace pathreel::test
