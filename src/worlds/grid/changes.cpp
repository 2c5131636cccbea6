#include "worlds/grid/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/options.hpp"
#include "base/text.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<OptionSpec, 3> change_keys{{
    {"after", OptionType::integer, "", "how many moves the agent has made", "", 0, max_change_move},
    {"wall", OptionType::any, "", "the cells that become walls"},
    {"clear", OptionType::any, "", "the cells that stop being walls"},
}};

void read_change(const Value& typed, std::vector<ChangeSpec>& changes, Errors& errors) {
  const Value item = with_lower_keys(typed);
  if (item.find("after") == nullptr ||
      (item.find("wall") == nullptr && item.find("clear") == nullptr)) {
    errors.add(
        item.where,
        "a change needs 'after', and 'wall' or 'clear'; write it as {after: 3, wall: [4, 2]}");
  }
  if (!item.is_map()) {
    return;
  }
  const Options options(item, change_keys, "a change", errors);
  const int after = options.given("after") ? static_cast<int>(options.integer("after")) : 0;
  for (const std::string_view key : {"wall", "clear"}) {
    if (options.given(key)) {
      for (const GivenCell& cell :
           read_given_cells(options.value(key), key, "the changed cell", errors)) {
        changes.push_back({after, cell, key == "wall"});
      }
    }
  }
}

}  // namespace

std::vector<ChangeSpec> read_changes(const Value& list, Errors& errors) {
  std::vector<ChangeSpec> changes;
  if (!list.is_list()) {
    read_change(list, changes, errors);
  }
  for (const Value& item : list.items) {
    read_change(item, changes, errors);
  }
  if (changes.size() > max_changed_cells) {
    errors.add(list.where, fmt::format("there are too many changes; the limit is {}",
                                       counted(max_changed_cells, "cell")));
  }
  std::stable_sort(changes.begin(), changes.end(),
                   [](const ChangeSpec& a, const ChangeSpec& b) { return a.after < b.after; });
  return changes;
}

void add_changes(const std::vector<ChangeSpec>& changes, Grid& grid) {
  for (const ChangeSpec& change : changes) {
    const Point cell = locate(change.cell, {grid.width, grid.height});
    grid.changes.push_back({change.after, grid.node(cell), change.wall});
  }
}

Value changes_value(const Grid& grid) {
  Value list = Value::list();
  const Change* previous = nullptr;
  for (const Change& change : grid.changes) {
    const std::string_view key = change.wall ? "wall" : "clear";
    if (previous == nullptr || previous->after_moves != change.after_moves ||
        previous->wall != change.wall) {
      Value& item = list.items.emplace_back(Value::map());
      item.set("after", Value::integer(change.after_moves));
      item.set(key, Value::list());
    }
    list.items.back().find(key)->items.push_back(cell_value(grid.point(change.cell)));
    previous = &change;
  }
  return list;
}

}  // namespace pathreel::worlds
