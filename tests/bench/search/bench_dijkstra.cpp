// Dijkstra on a million edges, against the one that anyone would write with std::priority_queue.

#include <fmt/format.h>

#include <functional>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "runs.hpp"
#include "stopwatch.hpp"
#include "worlds/graph/graph_builder.hpp"
#include "worlds/random.hpp"

namespace pathreel::test {
namespace {

constexpr trace::Node node_count = 250'000;

/// Four one-way edges leave each node: to anywhere, or to its neighbours in a square lattice.
/// The goal is out of reach, so both searches go everywhere.
worlds::Graph million_edges(bool lattice) {
  constexpr trace::Node side = 500;
  worlds::Random random(1);
  worlds::GraphBuilder builder;
  for (trace::Node node = 0; node <= node_count; ++node) {
    builder.node(std::to_string(node));
  }
  for (trace::Node from = 0; from < node_count; ++from) {
    for (const trace::Node step : {1U, side, node_count - 1, node_count - side}) {
      const trace::Node to = lattice ? (from + step) % node_count : random.below(node_count);
      builder.add({from, to, random.between(1, 1000) * trace::unit_cost});
    }
  }
  worlds::Graph graph = std::move(builder).finish();
  graph.goals = {node_count};
  return graph;
}

/// Returns how many nodes it settled.
std::int64_t plain_dijkstra(const worlds::Graph& graph) {
  using Item = std::pair<trace::Cost, trace::Node>;
  std::priority_queue<Item, std::vector<Item>, std::greater<>> frontier;
  std::vector<trace::Cost> g(graph.names.size(), trace::infinite_cost);
  std::vector<trace::Node> parents(g.size());
  g[graph.start] = 0;
  frontier.emplace(0, graph.start);
  std::int64_t settled = 0;
  while (!frontier.empty()) {
    const auto [cost, node] = frontier.top();
    frontier.pop();
    if (cost > g[node]) {
      continue;
    }
    ++settled;
    for (const worlds::GraphArc& arc : graph.out[node]) {
      if (cost + arc.cost < g[arc.node]) {
        g[arc.node] = cost + arc.cost;
        parents[arc.node] = node;
        frontier.emplace(g[arc.node], arc.node);
      }
    }
  }
  return settled;
}

bool compare(bool lattice) {
  constexpr int tries = 5;
  const worlds::Graph graph = million_edges(lattice);
  const auto entries = lineup({"dijkstra"});
  const auto ours = [&] {
    return search::run_lineup(entries, graph, {.record = false, .judge = false})
        .front()
        .result.expanded;
  };
  const double plain = millions_a_second(tries, [&] { return plain_dijkstra(graph); });
  const double counted = millions_a_second(tries, ours);
  fmt::print("| {} | {:.1f} | {:.1f} | {:.2f} |\n", lattice ? "lattice" : "random", plain, counted,
             plain / counted);
  return plain_dijkstra(graph) == ours();
}

}  // namespace
}  // namespace pathreel::test

int main() try {
  fmt::print(
      "Dijkstra on a million edges, in millions of expansions a second\n\n"
      "| graph | plain | pathreel | times as long |\n"
      "| --- | --- | --- | --- |\n");
  if (!pathreel::test::compare(true) || !pathreel::test::compare(false)) {
    fmt::print(stderr, "the two searches disagree on what is in reach\n");
    return 1;
  }
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
