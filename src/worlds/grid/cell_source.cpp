#include "worlds/grid/cell_source.hpp"

#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

void set_start(Value& mapping, const Grid& grid) {
  mapping.set("start", cell_value(grid.point(grid.start)));
}

void set_goals(Value& mapping, const Grid& grid) {
  if (grid.goals.size() == 1) {
    mapping.set("goal", cell_value(grid.point(grid.goals.front())));
    return;
  }
  Value& goals = mapping.set("goals", Value::list());
  for (const trace::Node goal : grid.goals) {
    goals.items.push_back(cell_value(grid.point(goal)));
  }
}

}  // namespace pathreel::worlds
