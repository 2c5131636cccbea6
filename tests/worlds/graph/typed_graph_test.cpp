#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "graphs.hpp"
#include "scenario/scenario.hpp"
#include "support/files.hpp"
#include "worlds/graph/node_names.hpp"
#include "worlds/random.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using trace::unit_cost;

TEST(TypedGraph, ReadsEachFormOfAnEdge) {
  const worlds::Graph graph = graph_from(R"(
  edges:
    - S -> A: 1
    - A -- Rimnicu Vilcea: 2.5
    - A -> G
    - "Cluj-Napoca->G: -0.25"
    - G -> G: 0)");
  EXPECT_EQ(text_of(graph),
            "S -> A: 1\nA -- Rimnicu Vilcea: 2.5\nA -> G: 1\nCluj-Napoca -> G: -0.25\nG -> G: 0\n");
  EXPECT_EQ(graph.names[graph.start], "S");
  EXPECT_THAT(graph.goals, ElementsAre(graph.node("G")));
}

TEST(TypedGraph, NamesStayAsTypedAndSortNaturally) {
  const worlds::Graph graph = graph_from(
      "{edges: [010 -> no, N -> a, A -> 10, 2 -> B, n10 -> n9, 北京 -> none], start: 010, goal: "
      "no}");
  EXPECT_THAT(graph.names,
              ElementsAre("2", "010", "10", "A", "a", "B", "N", "n9", "n10", "no", "none", "北京"));
  EXPECT_EQ(graph.names[graph.start], "010");
  EXPECT_EQ(graph.names[graph.goals.at(0)], "no");
}

TEST(TypedGraph, NameOrderIsAStrictTotalOrder) {
  worlds::Random random(4);
  std::vector<std::string> names(60);
  for (std::string& name : names) {
    for (int length = random.between(1, 4); length > 0; --length) {
      name += random.pick(std::string_view("0019aAb-:"));
    }
  }
  std::ranges::sort(names, worlds::name_before);
  for (std::size_t a = 0; a < names.size(); ++a) {
    for (std::size_t b = a; b < names.size(); ++b) {
      EXPECT_FALSE(worlds::name_before(names[b], names[a])) << names[a] << ' ' << names[b];
      EXPECT_EQ(worlds::name_before(names[a], names[b]), names[a] != names[b]);
    }
  }
}

TEST(TypedGraph, AdjacencyKeepsTheCheapestOfParallelEdgesInEitherOrder) {
  constexpr trace::Node nodes = 6;
  worlds::Random random(9);
  for (int round = 0; round < 50; ++round) {
    std::vector<worlds::GraphEdge> edges(random.below(30));
    std::map<std::pair<trace::Node, trace::Node>, trace::Cost> cheapest;
    std::vector<std::vector<trace::Node>> listed(nodes);
    const auto note = [&](trace::Node from, trace::Node to, trace::Cost cost) {
      const auto [place, first] = cheapest.try_emplace({from, to}, cost);
      place->second = std::min(place->second, cost);
      if (first) {
        listed[from].push_back(to);
      }
    };
    for (worlds::GraphEdge& edge : edges) {
      edge = {random.below(nodes), random.below(nodes), random.between(-2, 5),
              random.below(2) == 0};
      note(edge.from, edge.to, edge.cost);
      if (edge.both_ways) {
        note(edge.to, edge.from, edge.cost);
      }
    }
    const worlds::Adjacency out(nodes, edges, worlds::ArcDirection::out, worlds::ArcOrder::listed);
    const worlds::Adjacency in(nodes, edges, worlds::ArcDirection::in, worlds::ArcOrder::name);
    EXPECT_EQ(in.all().size(), cheapest.size());
    for (trace::Node node = 0; node < nodes; ++node) {
      std::vector<trace::Node> ends;
      for (const worlds::GraphArc& arc : out[node]) {
        ends.push_back(arc.node);
        EXPECT_EQ(arc.cost, cheapest.at({node, arc.node}));
        EXPECT_EQ(arc.cost, edges[arc.edge].cost);
      }
      EXPECT_EQ(ends, listed[node]);
      EXPECT_TRUE(std::ranges::is_sorted(in[node], {}, &worlds::GraphArc::node));
      for (const worlds::GraphArc& arc : in[node]) {
        EXPECT_EQ(arc.cost, cheapest.at({arc.node, node}));
      }
    }
  }
}

TEST(TypedGraph, EachBadEdgeGetsItsLineAndCause) {
  EXPECT_EQ(faults_of(R"(graph:
  edges:
    - S A: 1
    - S -> A: far
    - A <-> B
    - A -> B -> C
    - A -> B:3
    - A -> B:
    - [A, B, 3]
    - A -> B: 1e10
    - A --> B: 1
)"),
            "3:7: 'S A' is not an edge; write it as A -> B: 3, or as A -- B: 3 for both ways\n"
            "4:15: the cost 'far' is not a number; write it as 1250 or 2.5\n"
            "5:7: 'A <-> B' is not an edge; write it as A -> B: 3, or as A -- B: 3 for both ways\n"
            "6:7: 'A -> B -> C' has several arrows; give each edge a line of its own, with a dash "
            "before it\n"
            "7:7: a cost needs a space after its colon; add one\n"
            "8:7: the cost is missing; give a number\n"
            "9:7: this is not an edge; write it as A -> B: 3, or as A -- B: 3 for both ways\n"
            "10:15: the cost '1e10' is beyond ±2,000,000,000; give it in a larger unit\n"
            "11:7: 'A --> B' is not an edge; write it as A -> B: 3, or as A -- B: 3 for both ways");
  EXPECT_EQ(faults_of("graph: {edges: {S: {A: 1}}}"),
            "1:16: edges must be a list; give each a line such as '- A -> B: 3'");
  EXPECT_EQ(faults_of("graph: {edges: [A -> B: 2e9, B -> C: 1]}"),
            "1:8: a path could cost more than 2,000,000,000; give the costs in a larger unit");
}

TEST(TypedGraph, ACostWithoutItsColonIsPointedOut) {
  EXPECT_THAT(
      notices_of("graph: {edges: [S -> A 3, A -> G, G -> Room 4]}"),
      ElementsAre("warning: 'A 3' on line 1 is read as one name; a cost follows a colon, as "
                  "in A -> B: 3"));
}

TEST(TypedGraph, WordsThatDifferOnlyInCaseArePointedOut) {
  EXPECT_THAT(
      notices_of("graph: {edges: [S -> s, S -> Arad, arad -> G]}"),
      ElementsAre("warning: 'Arad' and 'arad' are two nodes; spell them alike if they are one"));
}

TEST(TypedGraph, AnUnknownNodeGetsTheNearestName) {
  EXPECT_EQ(faults_of("graph: {example: romania, start: arad, goals: [Sibu, Paris]}"),
            "1:34: the start 'arad' is not a node of the graph; did you mean 'Arad'?\n"
            "1:48: the goal 'Sibu' is not a node of the graph; did you mean 'Sibiu'?\n"
            "1:54: the goal 'Paris' is not a node of the graph; use one of its 20 nodes, such as "
            "'Arad' or 'Zerind'");
  EXPECT_EQ(faults_of("graph: {edges: [Arad -- Sibiu], nodes: {Arad: [0, 0], Sibu: [1, 0]}}"),
            "1:55: the name 'Sibu' is not a node of the graph; did you mean 'Sibiu'?");
}

TEST(TypedGraph, KeysOfAnotherSourceAreRefused) {
  EXPECT_EQ(faults_of("graph: {example: romania, directed: true, depth: 3}"),
            "1:37: 'directed' goes only with a file; remove it\n"
            "1:50: 'depth' goes only with the generator tree; remove it");
}

TEST(TypedGraph, MissingEndsAreChosenWithANote) {
  EXPECT_THAT(
      notices_of("graph: {edges: [M -> B, B -> Z, M -> C]}"),
      ElementsAre("note: the start is 'M', the first node listed; set graph.start for another",
                  "note: the goal is 'Z', the most moves away; set graph.goal for another"));
  EXPECT_THAT(graph_from("{edges: [S -> G], goal: none}").goals, IsEmpty());
  EXPECT_THAT(graph_from("{edges: [S -> none], goal: none}").goals, ElementsAre(0));
}

TEST(TypedGraph, NodesGivePlacesEstimatesAndLoneNodes) {
  const worlds::Graph graph = graph_from(
      "{edges: [S -> G], nodes: {S: {x: 0, y: 1.5, h: 1}, G: {x: 4, y: 1, h: 0}, "
      "Island: {x: 9, y: 9, h: 7}}}");
  EXPECT_EQ(graph.places, (std::vector<worlds::GraphPoint>{{4, 1}, {9, 9}, {0, 1.5}}));
  EXPECT_THAT(graph.heuristic, ElementsAre(0, 7 * unit_cost, unit_cost));
  EXPECT_THAT(notices_of("graph: {edges: [S -> A, A -> G], nodes: {S: [0, 0], G: [4, 1]}}"),
              ElementsAre("note: the node 'A' has no place, so no node's place is used"));
  EXPECT_EQ(faults_of("graph: {edges: [S -> G], nodes: {S: {h: 1}}}"),
            "1:8: the node 'G' has no h; give one to every node, or to none");
  EXPECT_EQ(
      faults_of("graph: {edges: [S -> G], nodes: {S: {lat: 100, lon: 0}, G: {lat: 0, lon: 0}}}"),
      "1:8: the node 'S' has the latitude 100 and the longitude 0; give degrees, within ±90 "
      "and ±180");
}

TEST(TypedGraph, RomaniasTableHoldsOnlyForBucharest) {
  const worlds::Graph graph = graph_from("{example: romania, start: Lugoj}");
  EXPECT_EQ(graph.heuristic.at(graph.node("Arad")), 366 * unit_cost);
  EXPECT_THAT(graph_from("{example: romania, goal: Iasi}").heuristic, IsEmpty());
}

TEST(TypedGraph, AStandaloneScenarioGivesTheSameGraphWithoutItsFiles) {
  TempDir folder;
  folder.write("e.csv", "from,to,cost\n010,no,0.1\nno,\"x, y: z\",-3\nno,#4,1e3\n");
  folder.write("n.csv",
               "id,lat,lon,h\n010,1.25,2,3\nno,0.1,0.2,0\n\"x, y: z\",5,6,1\n#4,7,8,0\n"
               "alone,0,0,0\n");
  const auto spec =
      spec_of("graph: {file: e.csv, nodes: n.csv, goals: [no, '010']}", folder.path());
  Notices notices;
  const trace::SharedWorld world = spec->build(1, false, notices);
  Value document = Value::map();
  document.set("graph", spec->resolved(*world, true));
  const auto again = spec_of(scenario::to_yaml(document));
  EXPECT_THAT(again->files(), IsEmpty());
  EXPECT_TRUE(*again->build(1, false, notices) == *world) << scenario::to_yaml(document);
}

TEST(TypedGraph, TellsHowTwoGraphsDiffer) {
  const auto difference = [](const std::string& other) {
    return graph_from("{edges: [S -- A: 2, A -> G]}").difference(graph_from(other)).value_or("");
  };
  EXPECT_EQ(difference("{edges: [A -> G, A -> S: 2, S -> A: 2, S -> A: 5]}"), "");
  EXPECT_EQ(difference("{edges: [S -> G]}"), "only one has the node 'A'");
  EXPECT_EQ(difference("{edges: [S -> A: 2, A -> G]}"),
            "the edge A -> S costs 2 in one and is missing in the other");
  EXPECT_EQ(difference("{edges: [S -- A: 2, A -> G], goal: none}"),
            "the goal is G in one and none in the other");
}

}  // namespace
}  // namespace pathreel::test
