#include "worlds/world_records.hpp"

namespace pathreel::worlds {

extern const WorldRecords grid_records{};

}  // namespace pathreel::worlds
