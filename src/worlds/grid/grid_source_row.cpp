#include "worlds/world_source.hpp"

namespace pathreel::worlds {

extern const WorldSource grid_source{};

}  // namespace pathreel::worlds
