#include "views/grid/grid_words.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "paint/panels.hpp"
#include "views/worksheet_rules.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

bool is_weighted(const worlds::Grid& grid) {
  std::vector<bool> used(grid.terrains.size());
  for (const std::uint8_t cell : grid.cells) {
    used[cell] = true;
  }
  for (std::size_t i = 0; i < used.size(); ++i) {
    if (used[i] && grid.terrains[i].cost != 0 && grid.terrains[i].cost != trace::unit_cost) {
      return true;
    }
  }
  return false;
}

std::string cost_rule(const worlds::Grid& grid, const trace::Method& method) {
  if (method.counts_moves || method.any_angle) {
    return method.counts_moves ? "depth counts moves" : "a segment costs its length";
  }
  const bool longer =
      grid.diagonal != worlds::Diagonal::never && grid.diagonal_cost != trace::unit_cost;
  return fmt::format("a move costs the cell that it enters (1 unless marked){}",
                     longer ? ", times √2 on a diagonal" : "");
}

std::string coin_rule(const trace::Method& method) {
  if (method.coin_factor == trace::unit_cost || method.counts_moves) {
    return "";
  }
  return fmt::format("a cell with a coin costs {} times as much",
                     short_number(trace::to_number(method.coin_factor), 4));
}

std::string diagonal_rule(worlds::Diagonal diagonal) {
  switch (diagonal) {
    case worlds::Diagonal::no_cut:
      return "a diagonal move needs both cells beside it open";
    case worlds::Diagonal::cut:
      return "a diagonal move needs one cell beside it open";
    case worlds::Diagonal::always:
      return "a diagonal move may pass between walls";
    default:
      return "";
  }
}

}  // namespace

std::string describe_grid(const SceneContext& context) {
  const worlds::Grid& grid = worlds::grid_of(panel_world(context, 0));
  std::string text = std::to_string(grid.width) + " × " + std::to_string(grid.height) +
                     (is_weighted(grid) ? " weighted" : "") + (grid.maze ? " maze" : " grid");
  if (!grid.generator.empty() && grid.generator != "empty" && grid.generator != "lattice") {
    text += " · seed " + std::to_string(context.scene.seed);
  }
  if (panel_run(context, 0) == nullptr) {
    return text;
  }
  text += grid.diagonal == worlds::Diagonal::never ? " · four directions" : " · eight directions";
  if (grid.diagonal != worlds::Diagonal::never && grid.diagonal_cost == trace::unit_cost) {
    text += " at equal cost";
  }
  if (grid.goals.size() > 1) {
    text += " · " + counted(static_cast<std::int64_t>(grid.goals.size()), "goal");
  }
  return text;
}

std::vector<NodeColumn> cell_columns(const trace::World& world, const trace::Run& run) {
  const auto name = [&world](trace::Node cell) { return world.node_name(cell); };
  return {{"cell", name(static_cast<trace::Node>(world.node_count(run) - 1)), 0, name}};
}

std::string written_cell(const trace::World& world, const trace::Run& /*run*/, trace::Node cell,
                         const std::string& value) {
  return world.node_name(cell) + (value.empty() ? "" : " " + value);
}

std::string grid_ends(const trace::World& world) {
  const worlds::Grid& grid = worlds::grid_of(world);
  return grid.goals.size() != 1
             ? ""
             : fmt::format("The start is {} and the goal {}.", grid.node_name(grid.start),
                           grid.node_name(grid.goals.front()));
}

std::vector<std::string> grid_rules(const trace::World& world, const trace::Method& method) {
  const worlds::Grid& grid = worlds::grid_of(world);
  return {"cells are (x, y)",
          cost_rule(grid, method),
          coin_rule(method),
          diagonal_rule(grid.diagonal),
          grid.guards.empty() ? "" : "a guard is a wall where it stands",
          revisit_rule(world, method),
          order_rule(method, "neighbours come in the order"),
          heuristic_rule(method)};
}

std::string grid_part_sentence(const trace::World& world) {
  const worlds::Grid& grid = worlds::grid_of(world);
  return fmt::format("This is part of a {} × {} map.", grid.width, grid.height);
}

}  // namespace pathreel::paint::grids
