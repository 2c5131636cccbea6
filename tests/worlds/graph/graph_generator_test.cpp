#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "graphs.hpp"

namespace pathreel::test {
namespace {

using trace::unit_cost;
using worlds::GraphEdge;
using worlds::GraphPoint;

double turn(const GraphPoint& a, const GraphPoint& b, const GraphPoint& c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

int crossings_in(const worlds::Graph& graph) {
  const auto straddles = [&](const GraphEdge& line, const GraphEdge& edge) {
    const auto& at = graph.places;
    return turn(at[line.from], at[line.to], at[edge.from]) *
               turn(at[line.from], at[line.to], at[edge.to]) <
           0;
  };
  int crossings = 0;
  for (const GraphEdge& a : graph.edges) {
    for (const GraphEdge& b : graph.edges) {
      crossings += straddles(a, b) && straddles(b, a) ? 1 : 0;
    }
  }
  return crossings;
}

/// Of a graph whose edges all run both ways.
std::vector<trace::Cost> costs_to_goal(const worlds::Graph& graph, trace::Cost unreached) {
  std::vector<trace::Cost> costs(graph.names.size(), unreached);
  costs[graph.goals.at(0)] = 0;
  for (std::size_t pass = 0; pass < costs.size(); ++pass) {
    for (const GraphEdge& edge : graph.edges) {
      costs[edge.from] = std::min(costs[edge.from], costs[edge.to] + edge.cost);
      costs[edge.to] = std::min(costs[edge.to], costs[edge.from] + edge.cost);
    }
  }
  return costs;
}

TEST(PlanarGraph, IsConnectedWithoutCrossingsAndHasAnAdmissibleWholeHeuristic) {
  constexpr trace::Cost unreached = 1'000'000 * unit_cost;
  for (int size = 2; size <= 60; ++size) {
    SCOPED_TRACE(size);
    const std::string ends = size == 9 ? ", goal: C" : "";
    const worlds::Graph graph =
        graph_from(fmt::format("{{generator: planar, size: {}{}}}", size, ends), size);
    ASSERT_EQ(std::ssize(graph.names), size);
    EXPECT_EQ(graph.names.back(), size <= 26 ? std::string(1, static_cast<char>('A' + size - 1))
                                             : std::to_string(size));
    EXPECT_EQ(crossings_in(graph), 0);
    for (const GraphEdge& edge : graph.edges) {
      EXPECT_TRUE(edge.both_ways && edge.cost % unit_cost == 0 && edge.cost >= unit_cost &&
                  edge.cost <= 9 * unit_cost);
    }
    const std::vector<trace::Cost> costs = costs_to_goal(graph, unreached);
    for (std::size_t node = 0; node < costs.size(); ++node) {
      EXPECT_LT(costs[node], unreached);
      EXPECT_LE(graph.heuristic.at(node), costs[node]);
      EXPECT_EQ(graph.heuristic[node] % unit_cost, 0);
      EXPECT_EQ(graph.heuristic[node] == 0, node == graph.goals[0]);
    }
  }
}

TEST(TreeGraph, BranchesEvenlyAndTheSeedPicksALeaf) {
  std::set<std::string> goals;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    const worlds::Graph graph = graph_from("{generator: tree, branching: 3, depth: 2}", seed);
    ASSERT_EQ(graph.names.size(), 13U);
    EXPECT_EQ(crossings_in(graph), 0);
    for (trace::Node node = 0; node < 13; ++node) {
      EXPECT_EQ(graph.out[node].size(), node < 4 ? 3U : 0U);
      EXPECT_EQ(graph.in[node].size(), node == graph.start ? 0U : 1U);
    }
    goals.insert(graph.names[graph.goals.at(0)]);
  }
  EXPECT_THAT(goals, testing::ElementsAre("E", "F", "G", "H", "I", "J", "K", "L", "M"));
  EXPECT_EQ(faults_of("graph: {generator: tree, branching: 10, depth: 7}"),
            "1:48: this tree has more than 1,000,000 nodes; lower its branching or depth");
}

}  // namespace
}  // namespace pathreel::test
