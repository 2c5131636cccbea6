#include "trace/file/world_records.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

extern const trace::WorldRecords grid_records{};

const trace::WorldRecords& Grid::records() const { return grid_records; }

}  // namespace pathreel::worlds
