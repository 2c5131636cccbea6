#include "worlds/world_exports.hpp"

namespace pathreel::worlds {

extern const WorldExports grid_exports{};

}  // namespace pathreel::worlds
