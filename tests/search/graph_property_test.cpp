#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "runs.hpp"
#include "trace/replay.hpp"
#include "worlds/graph/graph_builder.hpp"
#include "worlds/random.hpp"

namespace pathreel::test {
namespace {

using trace::infinite_cost;
using trace::unit_cost;

/// Few nodes and many edges, so that loops, parallel edges and free ones are common. Node 0 has
/// `spokes` further neighbours.
worlds::Graph random_graph(std::uint64_t seed, int least_cost, int spokes = 0) {
  worlds::Random random(seed);
  worlds::GraphBuilder builder;
  const int nodes = random.between(2, 7);
  for (int node = 0; node < nodes + spokes; ++node) {
    builder.node(std::to_string(node));
  }
  const auto join = [&](trace::Node from, trace::Node to) {
    const int cost = random.between(least_cost, 5);
    builder.add({from, to, cost * unit_cost, cost >= 0 && random.below(3) == 0});
  };
  for (int edges = random.between(1, 12); edges > 0; --edges) {
    const trace::Node from = random.below(nodes);
    join(from, random.below(nodes));
  }
  for (int spoke = nodes; spoke < nodes + spokes; ++spoke) {
    join(0, spoke);
  }
  worlds::Graph graph = std::move(builder).finish();
  graph.goals = {spokes > 0 ? static_cast<trace::Node>(nodes + spokes - 1) : random.below(nodes)};
  return graph;
}

/// The oracle: the cheapest walk of at most so many moves to each node, from the listed edges.
std::vector<trace::Cost> cheapest_walks(const worlds::Graph& graph, int moves, bool count_moves) {
  std::vector<trace::Cost> best(graph.names.size(), infinite_cost);
  best[graph.start] = 0;
  for (; moves > 0; --moves) {
    const std::vector<trace::Cost> before = best;
    for (const worlds::GraphEdge& edge : graph.edges) {
      const auto extend = [&](trace::Node from, trace::Node to) {
        if (before[from] != infinite_cost) {
          best[to] = std::min(best[to], before[from] + (count_moves ? unit_cost : edge.cost));
        }
      };
      extend(edge.from, edge.to);
      if (edge.both_ways) {
        extend(edge.to, edge.from);
      }
    }
  }
  return best;
}

/// Each expansion must take the head of the frontier that the replay lists.
void expect_frontier_in_order(const worlds::Graph& graph, const trace::Run& made) {
  trace::Replay replay(graph, made);
  for (std::size_t index = 0; index < made.events.size(); ++index) {
    if (const trace::Event& event = made.events[index]; event.kind == trace::EventKind::expand) {
      replay.seek(index);
      const trace::Event* head = replay.frontier(event.side).at(0);
      ASSERT_EQ(std::tie(head->node, head->parent, head->g),
                std::tie(event.node, event.parent, event.g));
      replay.seek(index + 1);
      ASSERT_EQ(replay.source(), head);
    }
  }
}

void expect_right_paths(const worlds::Graph& graph) {
  const trace::Cost cost = cheapest_walks(graph, 9, false)[graph.goals[0]];
  const trace::Cost moves = cheapest_walks(graph, 9, true)[graph.goals[0]];
  const auto check = [&](const char* entry) {
    SCOPED_TRACE(entry);
    const trace::Run made = run(entry, graph);
    const std::vector<trace::Node>& path = made.result.path;
    EXPECT_EQ(made.result.outcome,
              cost == infinite_cost ? trace::Outcome::no_path : trace::Outcome::found);
    EXPECT_TRUE(path.empty() || (path.front() == graph.start && path.back() == graph.goals[0]));
    for (std::size_t move = 1; move < path.size(); ++move) {
      EXPECT_NE(graph.arc(path[move - 1], path[move]), nullptr);
    }
    if (!made.method.in_passes && graph.names.size() < 100) {
      expect_frontier_in_order(graph, made);
    }
    return made.result;
  };
  for (const char* entry :
       {"dijkstra", "astar order=listed", "astar prune=cycles ties=lifo", "idastar",
        "bidirectional-astar", "bellman-ford", "bellman-ford order=listed"}) {
    const trace::Result found = check(entry);
    EXPECT_TRUE(!found.found() || found.cost == trace::to_number(cost)) << entry;
  }
  for (const char* entry :
       {"bfs", "bfs prune=cycles", "iddfs", "bidirectional-bfs", "beam width=2000"}) {
    const trace::Result found = check(entry);
    EXPECT_TRUE(!found.found() || found.moves * unit_cost == moves) << entry;
  }
  for (const char* entry :
       {"dfs", "dfs mark=pop", "dfs prune=cycles", "dfs prune=cycles mark=push", "greedy"}) {
    check(entry);
  }
  for (const char* entry : {"dfs prune=none limit=2", "dfs prune=none limit=2 recursive=false"}) {
    const trace::Run made = run(entry, graph);
    EXPECT_EQ(made.result.found(), moves <= 2 * unit_cost) << entry;
    EXPECT_TRUE(made.result.outcome != trace::Outcome::no_path || moves == infinite_cost) << entry;
    if (graph.names.size() < 100) {
      expect_frontier_in_order(graph, made);
    }
  }
}

TEST(GraphProperties, EverySearchKeepsItsPromise) {
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    SCOPED_TRACE(seed);
    expect_right_paths(random_graph(seed, 0));
  }
}

TEST(GraphProperties, ANodeMayHaveAThousandNeighbours) {
  const worlds::Graph graph = random_graph(3, 0, 1000);
  const trace::Cost cost = cheapest_walks(graph, 9, false)[graph.goals[0]];
  for (const char* entry : {"bfs", "dfs", "iddfs", "astar", "bidirectional-astar", "bellman-ford",
                            "dfs prune=none limit=1", "beam width=2000"}) {
    EXPECT_EQ(result(entry, graph).cost, trace::to_number(cost)) << entry;
  }
}

TEST(GraphProperties, WithoutAGoalEveryDistanceIsRightOrANegativeCycleIsFound) {
  int cycles = 0;
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    SCOPED_TRACE(seed);
    worlds::Graph graph = random_graph(seed, seed % 3 == 0 ? 0 : -3);
    graph.goals.clear();
    const std::vector<trace::Cost> costs = cheapest_walks(graph, 9, false);
    const trace::Result found =
        result(seed % 2 == 0 ? "bellman-ford" : "bellman-ford order=listed", graph);
    if (costs != cheapest_walks(graph, 10, false)) {
      ++cycles;
      ASSERT_EQ(found.outcome, trace::Outcome::negative_cycle);
      trace::Cost round = 0;
      for (std::size_t move = 1; move < found.cycle.size(); ++move) {
        const worlds::GraphArc* arc = graph.arc(found.cycle[move - 1], found.cycle[move]);
        ASSERT_NE(arc, nullptr);
        round += arc->cost;
      }
      EXPECT_LT(round, 0);
      EXPECT_EQ(found.cycle.front(), found.cycle.back());
      continue;
    }
    EXPECT_EQ(found.outcome, trace::Outcome::complete);
    EXPECT_EQ(found.distances, costs);
    EXPECT_EQ(result("bfs", graph).distances, cheapest_walks(graph, 9, true));
    if (seed % 3 == 0) {
      EXPECT_EQ(result("dijkstra", graph).distances, costs);
    }
  }
  EXPECT_GT(cycles, 20);
}

}  // namespace
}  // namespace pathreel::test
