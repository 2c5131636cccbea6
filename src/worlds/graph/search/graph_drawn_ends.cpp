#include "worlds/graph/search/graph_drawn_ends.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "worlds/graph/graph.hpp"
#include "worlds/search/drawn_ends.hpp"

namespace pathreel::worlds {
namespace {

/// Of the other nodes that the arcs lead to from `source`, the half that is more moves away.
std::vector<trace::Node> far_nodes(const Adjacency& arcs, trace::Node source) {
  const std::vector<trace::Node> reached = arcs.reached_from(source);
  return farther_half({reached.begin() + 1, reached.end()});
}

}  // namespace

trace::SharedWorld graph_with_drawn_ends(const trace::World& world, std::uint64_t seed,
                                         bool keep_goal) {
  Graph graph = graph_of(world);
  Random random(seed);
  keep_goal = keep_goal && !graph.goals.empty();
  std::vector<trace::Node> starts;
  if (keep_goal) {
    starts = far_nodes(graph.in, graph.goals.front());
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
    draw_goals(far_nodes(graph.out, graph.start), random, graph.goals);
    graph.heuristic.clear();
  }
  return trace::share(std::move(graph));
}

}  // namespace pathreel::worlds
