#pragma once

#include <span>

#include "search/lineup.hpp"
#include "worlds/grid/search/walls.hpp"

namespace pathreel::search {

/// Runs one entry on a grid whose `goals` are in visiting order. The result has no verdict yet.
trace::Run attempt_grid(const Entry& entry, const trace::World& world, const Walls& walls,
                        std::span<const Node> goals, bool record);

/// The same for a puzzle.
trace::Run attempt_puzzle(const Entry& entry, const trace::World& world, bool record);

}  // namespace pathreel::search
