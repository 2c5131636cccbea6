#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "canvas/picture.hpp"
#include "trace/trace.hpp"

namespace pathreel::paint::puzzles {

inline constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

/// One arrival of a board. Times are indices into the run's events.
struct Vertex {
  const trace::Event* event = nullptr;
  int parent = -1;  ///< An earlier vertex, or -1 for a root.
  int depth = 0;
  std::size_t born = 0;
  std::size_t expanded = never;
  std::size_t discarded = never;  ///< When it was cut, dropped, or reached by a better way.
};

/// The tree of one iteration, or of a search without iterations, as far as it was followed.
struct Tree {
  std::vector<Vertex> vertices;  ///< By birth.
  std::size_t begin = 0;
  /// The event that the tree cannot show: the next iteration, or the vertex over the limit.
  std::size_t end = never;
  bool whole = true;
};

/// The tree that begins at the event `begin`, up to `most` vertices.
Tree grow_tree(const trace::Run& run, std::size_t begin, std::size_t most);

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
