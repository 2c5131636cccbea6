#include "worlds/world_source.hpp"

namespace pathreel::worlds {

extern const WorldSource puzzle_source{};

}  // namespace pathreel::worlds
