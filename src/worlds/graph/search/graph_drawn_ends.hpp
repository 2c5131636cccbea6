#pragma once

#include <cstdint>

#include "trace/world.hpp"

namespace pathreel::worlds {

/// `WorldSearch::with_drawn_ends` for a graph.
trace::SharedWorld graph_with_drawn_ends(const trace::World& world, std::uint64_t seed,
                                         bool keep_goal);

}  // namespace pathreel::worlds
