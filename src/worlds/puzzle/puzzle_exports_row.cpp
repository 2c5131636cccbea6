#include "worlds/world_exports.hpp"

namespace pathreel::worlds {

extern const WorldExports puzzle_exports{};

}  // namespace pathreel::worlds
