#include "trace/file/world_records.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::worlds {

extern const trace::WorldRecords puzzle_records{};

const trace::WorldRecords& Puzzle::records() const { return puzzle_records; }

}  // namespace pathreel::worlds
