#include "trace/file/world_writer.hpp"

#include <fmt/core.h>

#include "trace/file/record.hpp"
#include "trace/names.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::trace::file {
namespace {

/// The symbol that a scenario's map would have for it, where there is one.
char usual_symbol(const worlds::Terrain& terrain) {
  if (terrain.cost == 0) {
    return '#';
  }
  if (terrain.coin) {
    return '$';
  }
  if (terrain.name == "mud" || terrain.name == "water") {
    return terrain.name.front();
  }
  if (terrain.cost == unit_cost) {
    return '.';
  }
  const bool digit = terrain.cost % unit_cost == 0 && terrain.cost <= 9 * unit_cost;
  return digit ? static_cast<char>('0' + terrain.cost / unit_cost) : 'a';
}

/// One character for each terrain or, if they are too many, two.
std::vector<std::string> terrain_symbols(const std::vector<worlds::Terrain>& terrains) {
  std::string spare = "abcdefghijklnopqrstuvxyzABCDEFHIJKLMNOPQRTUVWXYZmw123456789$.#";
  const bool wide = terrains.size() > spare.size();
  std::vector<std::string> symbols;
  for (const worlds::Terrain& terrain : terrains) {
    if (wide) {
      symbols.push_back(fmt::format("{:02x}", symbols.size()));
      continue;
    }
    const std::size_t usual = spare.find(usual_symbol(terrain));
    const std::size_t place = usual == std::string::npos ? 0 : usual;
    symbols.emplace_back(1, spare[place]);
    spare.erase(place, 1);
  }
  return symbols;
}

void add_changes(Object& object, const worlds::Grid& grid) {
  if (!grid.changes.empty()) {
    object.add("changes", list_json(grid.changes, [&](const worlds::Change& change) {
                 return Object()
                     .add("after_moves", change.after_moves)
                     .add("cell", cell_json(grid, change.cell))
                     .add("wall", change.wall ? "true" : "false")
                     .json();
               }));
  }
  if (!grid.guards.empty()) {
    object.add("guards", list_json(grid.guards, [&](const worlds::Guard& guard) {
                 return cells_json(grid, guard.round);
               }));
  }
  if (grid.patience != 0) {
    object.add("patience", grid.patience);
  }
}

std::string grid_record(const worlds::Grid& grid, const std::vector<std::string>& symbols) {
  Object object;
  object.add("width", grid.width)
      .add("height", grid.height)
      .add("start", cell_json(grid, grid.start))
      .add("goals", cells_json(grid, grid.goals))
      .add_text("goal_order", name_in(worlds::goal_order_names, grid.goal_order))
      .add_text("diagonal", name_in(worlds::diagonal_names, grid.diagonal))
      .add_cost("diagonal_cost", grid.diagonal_cost);
  std::size_t index = 0;
  object.add("terrains", list_json(grid.terrains, [&](const worlds::Terrain& terrain) {
               return Object()
                   .add_text("symbol", symbols[index++])
                   .add_cost("cost", terrain.cost)
                   .add_flag("coin", terrain.coin)
                   .add_text("name", terrain.name)
                   .json();
             }));
  add_changes(object, grid);
  return object.add_text("generator", grid.generator)
      .add_flag("maze", grid.maze)
      .add_flag("carved_from_floor", !grid.carved_from_walls)
      .record("grid");
}

void write_carving(const worlds::Grid& grid, LineWriter& lines) {
  std::vector<Node> cells;
  for (std::size_t index = 0; index < grid.carving.size(); ++index) {
    const worlds::Carve& carve = grid.carving[index];
    cells.push_back(carve.cell);
    if (cells.size() == cells_a_line || index + 1 == grid.carving.size() ||
        grid.carving[index + 1].wall != carve.wall) {
      lines.write(Object().add(carve.wall ? "fill" : "carve", cells_json(grid, cells)).json());
      cells.clear();
    }
  }
}

void write_grid(const worlds::Grid& grid, LineWriter& lines) {
  const std::vector<std::string> symbols = terrain_symbols(grid.terrains);
  lines.write(grid_record(grid, symbols));
  for (int y = 0; y < grid.height; ++y) {
    std::string row = R"({"row":")";
    for (int x = 0; x < grid.width; ++x) {
      for (const char character : symbols[grid.cells[grid.node({x, y})]]) {
        row.push_back(character);
      }
    }
    lines.write(row + R"("})");
  }
  write_carving(grid, lines);
}

}  // namespace

void write_world(const World& world, LineWriter& lines) {
  if (const auto* grid = worlds::as_grid(world)) {
    write_grid(*grid, lines);
    return;
  }
  const auto& puzzle = worlds::puzzle_of(world);
  lines.write(Object()
                  .add("start", board_json(puzzle, puzzle.start))
                  .add("goal", board_json(puzzle, puzzle.goal))
                  .record("puzzle"));
}

}  // namespace pathreel::trace::file
