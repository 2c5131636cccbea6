#pragma once

#include "canvas/picture.hpp"
#include "views/puzzle/tree.hpp"

namespace pathreel::paint::puzzles {

/// How a tree lies in a box. Depth runs down or to the right, and a second tree, from the goal,
/// grows against it.
struct TreeFrame {
  Rect box;
  Size footprint;  ///< The least room for a vertex, with the space round it.
  bool downwards = true;
};

/// How many of the first vertices fit in the frame.
std::size_t vertices_that_fit(const Tree& tree, const TreeFrame& frame);

struct TreePlaces {
  std::vector<canvas::Vec> centres;
  double spare = 1;  ///< How many times larger than the footprint a vertex could be.
};

/// Places the first `count` vertices, which fit, with parents over the middle of their children
/// where there is room. Edges do not cross.
TreePlaces place_tree(const Tree& tree, std::size_t count, const TreeFrame& frame,
                      double most_spare);

}  // namespace pathreel::paint::puzzles
