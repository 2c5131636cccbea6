#pragma once

#include "worlds/grid/generators/generator.hpp"

namespace pathreel::worlds {

/// The open cells nearest the top left and the bottom right. Without two such cells, the corners
/// within the border.
Ends corner_ends(const Plot& plot);

}  // namespace pathreel::worlds
