#pragma once

#include "world/generators/generator.hpp"

namespace pathreel::world {

/// The open cells nearest the top left and the bottom right. Without two such cells, the corners
/// within the border.
Ends corner_ends(const Plot& plot);

}  // namespace pathreel::world
