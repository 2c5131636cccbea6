#include "worlds/grid/guards.hpp"

#include <fmt/format.h>

#include <array>

#include "base/options.hpp"
#include "base/text.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/flood.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<OptionSpec, 1> guard_keys{{
    {"patrol", OptionType::any, "", "the cells that it visits, in order"},
}};

Patrol read_guard(const Value& typed, Errors& errors) {
  const Value item = with_lower_keys(typed);
  if (item.find("patrol") == nullptr) {
    errors.add(item.where, "a guard needs a patrol; write it as {patrol: [[2, 1], [2, 6]]}");
    return {};
  }
  const Options options(item, guard_keys, "a guard", errors);
  Patrol patrol = read_given_cells(*item.find("patrol"), "patrol", "the patrol's cell", errors);
  if (patrol.size() > max_patrol_points) {
    errors.add(options.where("patrol"),
               fmt::format("the patrol names {} cells; the limit is {}, so name only its turns",
                           patrol.size(), max_patrol_points));
  }
  return patrol;
}

/// The cells of one guard's round, which may be at most `room`.
std::vector<trace::Node> walk_patrol(const Patrol& patrol, const Grid& grid, Flood& flood,
                                     std::size_t room) {
  std::vector<trace::Node> walk{locate_open(patrol.front(), grid)};
  for (const GivenCell& place : patrol) {
    const trace::Node next = locate_open(place, grid);
    flood.spread(walk.back(), next);
    if (!flood.reached(next)) {
      throw InputError(
          place.where,
          fmt::format("a guard cannot walk from {} to {}; open a way between them",
                      cell_name(grid.point(walk.back())), cell_name(grid.point(next))));
    }
    const std::vector<trace::Node> leg = flood.route_to(next);
    flood.undo();
    walk.insert(walk.end(), leg.begin() + 1, leg.end());
    if (2 * walk.size() > room) {
      throw InputError(
          place.where,
          fmt::format("the patrols are too long; the limit is {} in all, there and back",
                      counted(max_patrol_cells, "move")));
    }
  }
  if (walk.back() != walk.front()) {
    const std::vector<trace::Node> way_back(walk.rbegin() + 1, walk.rend());
    walk.insert(walk.end(), way_back.begin(), way_back.end());
  }
  if (walk.size() > 1) {
    walk.pop_back();
  }
  return walk;
}

}  // namespace

std::vector<Patrol> read_guards(const Value& list, Errors& errors) {
  std::vector<Patrol> patrols;
  if (!list.is_list()) {
    patrols.push_back(read_guard(list, errors));
  }
  for (const Value& item : list.items) {
    patrols.push_back(read_guard(item, errors));
  }
  if (patrols.size() > max_guards) {
    errors.add(list.where,
               fmt::format("there are {} guards; the limit is {}", patrols.size(), max_guards));
  }
  std::erase_if(patrols, [](const Patrol& patrol) { return patrol.empty(); });
  return patrols;
}

void add_guards(const std::vector<Patrol>& patrols, Grid& grid) {
  if (patrols.empty()) {
    return;
  }
  Flood flood(grid);
  std::size_t room = max_patrol_cells;
  for (const Patrol& patrol : patrols) {
    grid.guards.push_back({walk_patrol(patrol, grid, flood, room)});
    room -= grid.guards.back().round.size();
    if (grid.guards.back().round.front() == grid.start) {
      throw InputError(patrol.front().where,
                       fmt::format("a guard begins on the start, {}; begin its patrol elsewhere",
                                   cell_name(grid.point(grid.start))));
    }
  }
}

Value guards_value(const std::vector<Patrol>& patrols) {
  Value list = Value::list();
  for (const Patrol& patrol : patrols) {
    Value& cells = list.items.emplace_back(Value::map()).set("patrol", Value::list());
    for (const GivenCell& place : patrol) {
      cells.items.push_back(cell_value(place.typed));
    }
  }
  return list;
}

}  // namespace pathreel::worlds
