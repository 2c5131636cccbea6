#pragma once

#include "world/generators/generator.hpp"

namespace pathreel::world {

/// A depth-first walk that digs to a random new room, and backs up when there is none.
Ends generate_backtracker(Plot& plot, Random& random, const Options& options);

}  // namespace pathreel::world
