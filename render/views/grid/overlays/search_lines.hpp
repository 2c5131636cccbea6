#pragma once

#include "views/grid/grid_frame.hpp"

namespace pathreel::paint::grids {

/// Under this many pixels a cell, the branches of a tree would run together.
inline constexpr int least_tree_cell = 4;

/// Joins each node to its parent, in the node's colour.
void add_tree(const GridFrame& frame);

/// What shows an algorithm's own idea: jumps and this step's scans, sight lines, or the line that
/// iterative deepening is trying.
void add_probes(const GridFrame& frame);

/// In each known cell, an arrow towards its parent. Numbers that fill the cells push it `on_edge`.
void add_parent_arrows(const GridFrame& frame, bool on_edge);

}  // namespace pathreel::paint::grids
