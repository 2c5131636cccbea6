#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "words/captioned_scenarios.hpp"

namespace pathreel::test {
namespace {

using testing::HasSubstr;

TEST(Captions, SayWhyANodeIsNextAndWhatJoins) {
  const std::string open = R"(S..\n...\n..G)";
  EXPECT_EQ(caption_of(on_map(open, "astar"), 0),
            "Start with only (0, 0) in the frontier, with f = 4.");
  EXPECT_EQ(
      caption_of(on_map(open, "astar"), 1),
      "Expand (0, 0): nothing else is waiting. Add (0, 1) and (1, 0) to the frontier, with f = 4.");
  EXPECT_EQ(caption_of(on_map(open, "bfs"), 2),
            "Expand (0, 1): it has waited longest. Add (0, 2) and (1, 1) to the queue.");
  EXPECT_EQ(caption_of(on_map(open, "dfs"), 2),
            "Expand (1, 0): it is on top of the stack. Add (1, 1) and (2, 0) to the stack.");
  EXPECT_EQ(caption_of(on_map(R"(S.G\n3..)", "astar"), 2),
            "Expand (1, 0): its f = 1 + 1 = 2 is the lowest. The goal, (2, 0), only joins the "
            "frontier, with f = 2: a cheaper way may still turn up.");
}

TEST(Captions, SayHowATieWasBroken) {
  const std::string open = R"(S..\n...\n..G)";
  EXPECT_THAT(caption_of(on_map(open, "astar"), 2),
              HasSubstr("Expand (0, 1): it ties on f = 4 and h = 3, and has waited longest."));
  EXPECT_THAT(caption_of(on_map(open, "astar"), 4),
              HasSubstr("Expand (1, 2): it ties on f = 4, but looks closest to the goal (h = 1)."));
  EXPECT_THAT(caption_of(on_map(open, "{use: astar, ties: lifo}"), 2),
              HasSubstr("Expand (1, 0): it ties on f = 4, and is the newest."));
}

TEST(Captions, SayWhatAnImprovementReplacedWithTheLanguagesDecimalMark) {
  // The diagonal into the 9 costs 12.73; going round by (0, 1) costs 1 + 9.
  const std::string yaml = on_map(R"(S2.\n.9.\n..G)", "dijkstra", ", diagonal: always");
  EXPECT_THAT(caption_of(yaml, 2),
              HasSubstr("This gives a cheaper way to (1, 1): 1 + 9 = 10 instead of 12.73."));
  EXPECT_THAT(caption_of(yaml + "language: de", 2),
              HasSubstr("(1, 1) günstiger: 1 + 9 = 10 statt 12,73."));
}

TEST(Captions, SayWhyANeighbourIsPassedOver) {
  const std::string edges = "S -- A: 1, S -- B: 2, A -- B: 5, S -- G: 9";
  EXPECT_EQ(
      caption_of(on_graph(edges, "dijkstra"), 2),
      "Expand A: it is the cheapest to reach, at g = 1. Pass over B: this way costs 1 + 5 = 6, and "
      "we know one for 2.");
  EXPECT_EQ(caption_of(on_graph(edges, "dijkstra"), 3),
            "Expand B: it is the cheapest to reach, at g = 2. Pass over A: already expanded.");
  EXPECT_EQ(caption_of(on_map(R"(S..\n...\n..G)", "bfs"), 3),
            "Expand (1, 0): it has waited longest. Add (2, 0) to the queue. Pass over (1, 1): "
            "already in the queue.");
  EXPECT_EQ(caption_of(on_graph("S -- a, S -- G: 3", "dijkstra"), 2),
            "Expand a: it is the cheapest to reach, at g = 1. It is a dead end: the only way on "
            "leads back.");
}

TEST(Captions, TellOfAnInconsistentEdgeAndOfACheaperWayThrownAway) {
  const auto caption = [](const std::string& more, int step) {
    return caption_of(
        on_graph("S -> A: 1, S -> B: 1, A -> C: 1, B -> C: 2, C -> G: 3",
                 "{use: astar, heuristic: {S: 2, A: 4, B: 1, C: 1, G: 0}" + more + "}"),
        step);
  };
  const std::string cheaper =
      "Expand A: its f = 1 + 4 = 5 is the lowest. This gives a cheaper way to C: 1 + 1 = 2 instead "
      "of 3. ";
  EXPECT_EQ(caption("", 4),
            cheaper + "But it was expanded already, so the cheaper way is thrown away.");
  EXPECT_EQ(caption(", reopen: true", 4),
            cheaper + "It was expanded already, so it goes back into the frontier.");
  EXPECT_THAT(
      caption_of(on_graph("S -> A: 1, A -> G: 9", "{use: astar, heuristic: {S: 8, A: 2, G: 0}}"),
                 1),
      HasSubstr(
          "Here h is inconsistent: it falls from 8 to 2 on the way to A, which costs only 1."));
}

TEST(Captions, DoNotCallAStraightLineInconsistentForItsRounding) {
  // Great circles keep six decimals, so f falls from 222.390167 to 222.39016673.
  EXPECT_EQ(caption_of("graph: {edges: [S -> A: 111.19508373, A -> G: 900], nodes: {S: {lat: 0, "
                       "lon: 0}, A: {lat: 0.001, lon: 0}, G: {lat: 0.002, lon: 0}}}\n"
                       "algorithms: [astar]\n",
                       1),
            "Expand S: nothing else is waiting. Add A to the frontier, with f = 222.39.");
}

TEST(Captions, TellOfTreeSearchLimitsClimbsAndPasses) {
  const std::string line = "S -- A, A -- B, B -- G";
  EXPECT_THAT(
      caption_of(on_graph(line, "{use: bfs, prune: none}"), 2),
      HasSubstr(
          "Add B and S to the queue. A tree search does not remember that it has seen S before."));
  EXPECT_THAT(
      caption_of(on_graph(line, "{use: dfs, limit: 1}"), 2),
      HasSubstr("Leave out B: deeper than the limit of 1. Nothing is left within depth 1,"));
  EXPECT_THAT(
      caption_of(on_graph(line, "{use: hill-climbing, heuristic: {S: 2, A: 1, B: 2, G: 0}}"), 2),
      HasSubstr("No neighbour looks closer to the goal, so the climb is stuck."));
  EXPECT_THAT(caption_of(on_graph(line, "bellman-ford"), 1),
              HasSubstr("Relax the edges out of S, which is at distance 0. They reach A for the "
                        "first time, with g = 1."));
  EXPECT_THAT(caption_of(on_graph("S -> A: 1, A -> S: -2, A -> G", "bellman-ford"), 99),
              HasSubstr("negative cycle"));
}

TEST(Captions, TellOfBoundsMeetingsSightAndTheEnd) {
  EXPECT_EQ(caption_of(on_map("S..G", "iddfs"), 2),
            "No goal lies within a bound of 0, so start again with 1. Expand (0, 0): depth 0 is "
            "within the bound of 1. Go deeper, to (1, 0).");
  EXPECT_THAT(caption_of(on_map("S.G", "bidirectional-bfs"), 2),
              HasSubstr("Now from the goal. Expand (2, 0): nothing else is waiting."));
  EXPECT_THAT(caption_of(on_map("S...G", "theta", ", diagonal: no-cut"), 2),
              HasSubstr("Its parent (0, 0) can see (2, 0), so the path can go straight there."));
  EXPECT_EQ(caption_of(on_map("S3G", "dijkstra"), 3),
            "Expand (2, 0): nothing else is waiting. It is the goal! The path takes 2 moves and "
            "costs 4.");
  EXPECT_EQ(caption_of(on_map("S#G", "bfs"), 1),
            "Expand (0, 0): nothing else is waiting. Nothing is left to try, so there is no path.");
}

TEST(Captions, SayNothingOfAFrontierThatATraceLeavesOut) {
  Lesson lesson(explained + on_map("S..G", "bfs"));
  trace::Run& run = lesson.trace.problems[0].runs[0];
  run.events = expansions(run);
  run.events[0].parent = run.events[1].node;  // A cycle, as a student's code may make.
  run.method = {};
  run.result.peak_frontier = 0;
  EXPECT_EQ(lesson.at_step(2).panels[0].caption, "Expand (1, 0).");
}

TEST(Captions, DoNotSpeakOfJoiningInIterativeDeepening) {
  EXPECT_EQ(caption_of(on_map(R"(G...S.)", "{use: iddfs, order: [left, right, up, down]}"), 4),
            "Expand (5, 0): depth 1 is within the bound of 1. That ends this round.");
}

}  // namespace
}  // namespace pathreel::test
