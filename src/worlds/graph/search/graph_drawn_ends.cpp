#include "worlds/graph/search/graph_drawn_ends.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "worlds/graph/graph.hpp"
#include "worlds/search/drawn_ends.hpp"

namespace pathreel::worlds {
namespace {

/// The other nodes that the arcs lead to from `source`, by their number of moves.
std::vector<trace::Node> reached_by(const Graph& graph, const Adjacency& arcs, trace::Node source) {
  std::vector<trace::Node> reached{source};
  std::vector<bool> seen(graph.names.size());
  seen[source] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const GraphArc& arc : arcs[reached[next]]) {
      if (!seen[arc.node]) {
        seen[arc.node] = true;
        reached.push_back(arc.node);
      }
    }
  }
  return {reached.begin() + 1, reached.end()};
}

}  // namespace

trace::SharedWorld graph_with_drawn_ends(const trace::World& world, std::uint64_t seed,
                                         bool keep_goal) {
  Graph graph = graph_of(world);
  Random random(seed);
  keep_goal = keep_goal && !graph.goals.empty();
  std::vector<trace::Node> starts;
  if (keep_goal) {
    starts = farther_half(reached_by(graph, graph.in, graph.goals.front()));
  } else {
    for (trace::Node node = 0; node < graph.names.size(); ++node) {
      const auto leads_away = [&](const GraphArc& arc) { return arc.node != node; };
      if (std::ranges::any_of(graph.out[node], leads_away)) {
        starts.push_back(node);
      }
    }
  }
  if (starts.empty()) {
    throw InputError("--vary-ends finds no start with a way to go; add edges, or leave it out");
  }
  graph.start = random.pick(starts);
  if (!keep_goal) {
    draw_goals(farther_half(reached_by(graph, graph.out, graph.start)), random, graph.goals);
    graph.heuristic.clear();
  }
  return trace::share(std::move(graph));
}

}  // namespace pathreel::worlds
