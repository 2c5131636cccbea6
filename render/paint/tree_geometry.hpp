#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "canvas/picture.hpp"
#include "trace/replay.hpp"

namespace pathreel::paint {

inline constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

/// One arrival of a node. Times are indices into the run's events.
struct Vertex {
  const trace::Event* event = nullptr;
  int parent = -1;  ///< An earlier vertex, or -1 for a root.
  int depth = 0;
  std::size_t born = 0;
  std::size_t expanded = never;
  std::size_t discarded = never;  ///< When it was cut, dropped, or reached by a better way.
  std::int64_t step = 0;          ///< That of its expansion.
};

/// The tree of one iteration, or of a search without iterations, as far as it was followed.
struct Tree {
  std::vector<Vertex> vertices;  ///< By birth.
  std::size_t begin = 0;
  /// The event that the tree cannot show: the next iteration, or the vertex over the limit.
  std::size_t end = never;
  bool whole = true;
};

/// The tree that begins at the event `begin`, up to `most` vertices. It moves the run's replay.
Tree grow_tree(const trace::Run& run, trace::Replay& replay, std::size_t begin, std::size_t most);

/// Where each of a run's trees begins: at 0, and wherever the search starts afresh.
std::vector<std::size_t> tree_begins(const trace::Run& run);

/// How a tree lies in a box. Depth runs down or to the right, and a second tree, from the goal,
/// grows against it.
struct TreeFrame {
  Rect box;
  Size footprint;  ///< The least room for a vertex, with the space round it.
  bool downwards = true;
  /// In place of `footprint` where vertices differ. Those beyond its end do not fit.
  std::vector<Size> footprints{};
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

}  // namespace pathreel::paint
