#include "worlds/world_records.hpp"

namespace pathreel::worlds {

extern const WorldRecords puzzle_records{};

}  // namespace pathreel::worlds
