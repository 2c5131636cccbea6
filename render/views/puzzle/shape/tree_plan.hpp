#pragma once

#include "paint/scene_context.hpp"
#include "paint/tree_geometry.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

/// What a vertex is drawn as.
enum class Detail : std::uint8_t { board, label, dot };

/// A stretch of a run during which one layout of one tree is on screen.
struct TreePhase {
  Tree tree;  ///< Cut to the vertices that are placed; the phase lasts until its `end`.
  TreePlaces places;
  Detail detail = Detail::dot;
  Size mark;  ///< The size of a vertex.
  bool downwards = true;
};

/// The phases of a run, in order, until its tree outgrows the box.
///
/// Each iteration has the richest detail at which it fits whole. With `explain` it begins at the
/// richest of all, and steps back as it grows.
std::vector<TreePhase> plan_phases(const SceneContext& context, const worlds::Puzzle& puzzle,
                                   const trace::Run& run, Rect box, bool explain);

/// Whether vertices say how their f adds up. In an explanation that takes a second line.
bool shows_sums(const trace::Method& method);

/// The space between a board and its coloured edge, with that edge.
int board_rim(const SceneContext& context);

}  // namespace pathreel::paint::puzzles
