#pragma once

#include "worlds/grid/generators/generator.hpp"

namespace pathreel::worlds {

/// A depth-first walk that digs to a random new room, and backs up when there is none.
Ends generate_backtracker(Plot& plot, Random& random, const Options& options);

}  // namespace pathreel::worlds
