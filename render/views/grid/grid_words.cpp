#include "views/grid/grid_words.hpp"

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "paint/panels.hpp"
#include "views/worksheet_rules.hpp"
#include "words/cell_names.hpp"
#include "words/terms.hpp"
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
    return phrase(method.counts_moves ? "grid.rule.depth" : "grid.rule.segment");
  }
  const bool longer =
      grid.diagonal != worlds::Diagonal::never && grid.diagonal_cost != trace::unit_cost;
  return phrase(longer ? "grid.rule.diagonal_cost" : "grid.rule.cost");
}

std::string coin_rule(const trace::Method& method) {
  if (method.coin_factor == trace::unit_cost || method.counts_moves) {
    return "";
  }
  return phrase("grid.rule.coin", {{"factor", words::local_cost(method.coin_factor, 4)}});
}

std::string diagonal_rule(worlds::Diagonal diagonal) {
  switch (diagonal) {
    case worlds::Diagonal::no_cut:
      return phrase("grid.rule.no_cut");
    case worlds::Diagonal::cut:
      return phrase("grid.rule.cut");
    case worlds::Diagonal::always:
      return phrase("grid.rule.always");
    default:
      return "";
  }
}

std::vector<std::string> names_of_cells(const worlds::Grid& grid,
                                        const std::vector<trace::Node>& cells) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const trace::Node cell : cells) {
    names.push_back(words::name_of(grid, cell));
  }
  return names;
}

std::string goal_rule(const worlds::Grid& grid) {
  const std::string_view order =
      worlds::goal_order_names.at(static_cast<std::size_t>(grid.goal_order));
  return grid.goals.size() > 1 ? phrase(std::string("grid.rule.goals.").append(order)) : "";
}

/// A picture shows one moment, so all that will change must be written out.
std::string change_rules(const worlds::Grid& grid) {
  std::string rules =
      grid.changing() ? phrase("grid.rule.walk", {{"patience", grid.patience}}) : "";
  for (const worlds::Change& change : grid.changes) {
    append_part(
        rules, " ",
        phrase(change.wall ? "grid.rule.wall" : "grid.rule.clear",
               {{"count", change.after_moves}, {"cell", words::name_of(grid, change.cell)}}));
  }
  for (const worlds::Guard& guard : grid.guards) {
    append_part(
        rules, " ",
        phrase("grid.rule.round", {{"cells", all_of_list(names_of_cells(grid, guard.round))}}));
  }
  return rules;
}

}  // namespace

std::string describe_grid(const SceneContext& context) {
  const worlds::Grid& grid = worlds::grid_of(panel_world(context, 0));
  std::string text = phrase(is_weighted(grid) ? "grid.size_weighted" : "grid.size",
                            {{"width", std::to_string(grid.width)},
                             {"height", std::to_string(grid.height)},
                             {"kind", grid.maze ? "maze" : "grid"}});
  if (!grid.generator.empty() && grid.generator != "empty" && grid.generator != "lattice") {
    text += " · " + phrase("grid.seed", {{"seed", std::to_string(context.scene.seed)}});
  }
  if (panel_run(context, 0) == nullptr) {
    return text;
  }
  const char* eight = grid.diagonal_cost == trace::unit_cost ? "grid.eight_equal_directions"
                                                             : "grid.eight_directions";
  text += " · " + phrase(grid.diagonal == worlds::Diagonal::never ? "grid.four_directions" : eight);
  if (grid.goals.size() > 1) {
    text += " · " + phrase(grid.traits().nearest_first ? "grid.goals_nearest_first" : "grid.goals",
                           {{"count", grid.goals.size()}});
  }
  return text;
}

std::vector<NodeColumn> cell_columns(const trace::World& world, const trace::Run& run) {
  const auto name = [&world](trace::Node cell) { return words::name_of(world, cell); };
  return {
      {phrase("grid.column"), name(static_cast<trace::Node>(world.node_count(run) - 1)), 0, name}};
}

std::string written_cell(const trace::World& world, const trace::Run& /*run*/, trace::Node cell,
                         const std::string& value) {
  return words::name_of(world, cell) + (value.empty() ? "" : " " + value);
}

std::string grid_ends(const trace::World& world) {
  const worlds::Grid& grid = worlds::grid_of(world);
  const std::string goals = all_of_list(names_of_cells(grid, grid.goals));
  const char* key = grid.goals.size() == 1 ? "grid.ends" : "grid.ends_several";
  return phrase(goals.empty() ? "grid.ends_none" : key,
                {{"start", words::name_of(grid, grid.start)}, {"goal", goals}, {"goals", goals}});
}

std::vector<std::string> grid_rules(const trace::World& world, const trace::Method& method) {
  const worlds::Grid& grid = worlds::grid_of(world);
  return {phrase(words::cells_have_letters() ? "grid.rule.letters" : "grid.rule.names"),
          cost_rule(grid, method),
          coin_rule(method),
          diagonal_rule(grid.diagonal),
          goal_rule(grid),
          change_rules(grid),
          grid.guards.empty() ? "" : phrase("grid.rule.guard"),
          revisit_rule(world, method),
          order_rule(method, "grid.rule.order"),
          heuristic_rule(method)};
}

std::string grid_part_sentence(const trace::World& world) {
  const worlds::Grid& grid = worlds::grid_of(world);
  return phrase("grid.part",
                {{"width", std::to_string(grid.width)}, {"height", std::to_string(grid.height)}});
}

}  // namespace pathreel::paint::grids
