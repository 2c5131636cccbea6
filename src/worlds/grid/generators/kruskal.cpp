#include <numeric>

#include "worlds/grid/generators/maze.hpp"

namespace pathreel::worlds {
namespace {

/// Passages come in random order, and one is dug if its rooms are not yet joined.
DefaultEnds generate_kruskal(GridBuilder& builder, Random& random, const Options& options) {
  builder.begin_from_walls();
  std::vector<trace::Node> leader(builder.grid().cells.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto find_leader = [&](Point room) {
    trace::Node node = builder.grid().node(room);
    while (leader[node] != node) {
      leader[node] = leader[leader[node]];
      node = leader[node];
    }
    return node;
  };

  for (std::vector<RoomPair> passages = all_passages(builder); !passages.empty();) {
    const RoomPair passage = random.take(passages);
    const trace::Node from = find_leader(passage.from);
    const trace::Node to = find_leader(passage.to);
    if (from != to) {
      leader[from] = to;
      dig(builder, passage);
    }
  }
  return finish_maze(builder, random, options);
}

}  // namespace

const Generator* kruskal_generator() {
  static constexpr Generator generator{"kruskal",    "a maze of scattered pieces that merge",
                                       maze_options, default_maze_size,
                                       true,         generate_kruskal};
  return &generator;
}

}  // namespace pathreel::worlds
