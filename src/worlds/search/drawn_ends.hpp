#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "trace/world.hpp"
#include "worlds/random.hpp"

// What the kinds of world share in `WorldSearch::with_drawn_ends`.
namespace pathreel::worlds {

/// Of nodes that are listed nearest first. Ends that lie far apart give a search something to do.
inline std::vector<trace::Node> farther_half(const std::vector<trace::Node>& nodes) {
  return {nodes.begin() + std::ssize(nodes) / 2, nodes.end()};
}

/// Replaces each goal by another of the candidates, as far as they go.
inline void draw_goals(std::vector<trace::Node> candidates, Random& random,
                       std::vector<trace::Node>& goals) {
  goals.resize(std::min(goals.size(), candidates.size()));
  for (trace::Node& goal : goals) {
    goal = random.take(candidates);
  }
}

}  // namespace pathreel::worlds
