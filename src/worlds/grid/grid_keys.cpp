#include "worlds/grid/grid_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "worlds/grid/grid_limits.hpp"

namespace pathreel::worlds {
namespace {

std::string generator_names() {
  std::string names;
  for (const Generator* generator : generator_table()) {
    names += names.empty() ? "" : " ";
    names += generator->name;
  }
  return names;
}

/// What `key` goes with, if that is not the source in use; otherwise empty.
std::string rightful_source(std::string_view key, const Value& grid, const Generator* generator) {
  if (key == "size" || key == "ensure_path") {
    return grid.find("generator") != nullptr ? "" : "a generator";
  }
  if (key == "legend" || key == "reduce" || key == "inflate") {
    return grid.find("generator") == nullptr ? "" : "a map or a file";
  }
  if (key == "row") {
    return grid.find("file") != nullptr ? "" : "a Moving AI file";
  }
  std::vector<std::string> owners;
  for (const Generator* other : generator_table()) {
    if (find_key(other->options, key) != nullptr) {
      if (other == generator) {
        return "";
      }
      owners.emplace_back(other->name);
    }
  }
  return owners.empty() ? "" : "the generator " + listing(owners);
}

}  // namespace

std::span<const OptionSpec> grid_keys() {
  using enum OptionType;
  static const std::string names = generator_names();
  static const std::array<OptionSpec, 18> keys{{
      {"generator", choice, "", "what makes the grid from the seed", names},
      {"map", any, "", "the grid, drawn as a block of rows"},
      {"file", text, "", "a map as text, a table or a picture, or a Moving AI, Pacman or ROS map"},
      {"size", size, "", "a generated grid's cells, walls included", "", 1, max_side},
      {"legend", any, "", "further symbols of a map, and what each means"},
      {"reduce", flag, "false", "whether a drawn maze gets one cell for each room, wall and post"},
      {"inflate", any, "0", "the cells by which walls thicken, or metres on a ROS map, as in 0.2m"},
      {"row", integer, "", "the problem to take from a Moving AI .scen file, from 1", "", 1, 1e9},
      {"start", point, "", "[x, y] from the top left; negative numbers count from the far edge"},
      {"goal", point, "", "[x, y], like start; or none, to search everywhere"},
      {"goals", any, "", "several cells to visit, in place of goal"},
      {"goal_order", choice, "given", "the order of several goals; any stops at the first",
       "given nearest best any"},
      {"diagonal", choice, "", "when a diagonal move is allowed", "never no-cut cut always"},
      {"diagonal_cost", any, "sqrt2", "what a diagonal move multiplies the cost by: sqrt2 or 1"},
      {"ensure_path", flag, "true", "whether a generator opens walls to join start and goal"},
      {"changes", any, "", "walls that appear or go, each as {after: 3, wall: [4, 2]}"},
      {"guards", any, "", "moving walls, each as {patrol: [[2, 1], [2, 6]]}"},
      {"patience", integer, "100", "the most moves in a row that the agent waits for a way", "", 0,
       max_patience},
  }};
  return keys;
}

bool has_no_goal(const Value& grid) {
  const Value* goal = grid.find("goal");
  return goal != nullptr && lower(trim(goal->text)) == "none";
}

Options read_grid_keys(const Value& grid, const Generator* generator, Errors& errors) {
  const bool misspelt_generator = generator == nullptr && grid.find("generator") != nullptr;
  Value fitting = grid;
  for (const Member& member : grid.members) {
    const std::string source = rightful_source(member.key, grid, generator);
    if (!source.empty()) {
      fitting.erase(member.key);
      if (!misspelt_generator) {
        errors.add(member.where,
                   fmt::format("'{}' goes only with {}; remove it", member.key, source));
      }
    }
  }
  std::vector<OptionSpec> keys(grid_keys().begin(), grid_keys().end());
  if (has_no_goal(grid)) {
    std::ranges::find(keys, "goal", &OptionSpec::name)->type = OptionType::any;
  }
  if (generator != nullptr) {
    keys.insert(keys.end(), generator->options.begin(), generator->options.end());
  }
  return {fitting, keys, "grid", errors};
}

}  // namespace pathreel::worlds
