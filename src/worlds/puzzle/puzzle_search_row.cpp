#include "worlds/world_search.hpp"

namespace pathreel::worlds {

extern const WorldSearch puzzle_search{};

}  // namespace pathreel::worlds
