#pragma once

#include "worlds/grid/line.hpp"
#include "worlds/grid/search/walls.hpp"

namespace pathreel::search {

/// Whether the line between two centres touches no wall, not even at a corner.
inline bool in_sight(const Walls& walls, Point from, Point to) {
  return worlds::follow_line(from, to, [&](Point previous, Point cell) {
    return walls.open({previous.x, cell.y}) && walls.open({cell.x, previous.y}) && walls.open(cell);
  });
}

}  // namespace pathreel::search
