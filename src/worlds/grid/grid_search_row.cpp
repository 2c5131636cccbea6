#include "worlds/world_search.hpp"

namespace pathreel::worlds {

extern const WorldSearch grid_search{};

}  // namespace pathreel::worlds
