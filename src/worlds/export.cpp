#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "trace/names.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/maps/map_text.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/tiles.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::worlds {
namespace {

std::string json_cells(const Grid& grid, std::span<const trace::Node> cells) {
  std::string list;
  for (const trace::Node cell : cells) {
    list += (list.empty() ? "" : ", ") + cell_name(grid.point(cell));
  }
  return "[" + list + "]";
}

std::string grid_json(const Grid& grid) {
  std::string json = fmt::format(R"({{"width": {}, "height": {}, "start": {}, "goal": {}, )",
                                 grid.width, grid.height, cell_name(grid.point(grid.start)),
                                 cell_name(grid.point(grid.goals.back())));
  if (grid.goals.size() > 1) {
    json += R"("goals": )" + json_cells(grid, grid.goals) + ", ";
  }
  // A trace that echoes this as its world must get the same rules.
  if (grid.diagonal != Diagonal::never) {
    json += fmt::format(R"("diagonal": "{}", "diagonal_cost": {}, )",
                        trace::name_in(diagonal_names, grid.diagonal),
                        trace::exact_text(grid.diagonal_cost));
  }
  std::vector<std::string> costs;
  for (const Terrain& terrain : grid.terrains) {
    costs.push_back(short_number(trace::to_number(terrain.cost)));
  }
  std::vector<trace::Node> coins;
  json += R"("costs": [[)";
  for (trace::Node cell = 0; cell < grid.cells.size(); ++cell) {
    if (cell > 0) {
      json += grid.point(cell).x == 0 ? "], [" : ", ";
    }
    json += costs[grid.cells[cell]];
    if (grid.terrain(cell).coin) {
      coins.push_back(cell);
    }
  }
  return json + R"(]], "coins": )" + json_cells(grid, coins) + "}";
}

std::string puzzle_json(const Puzzle& puzzle) {
  return fmt::format(R"({{"width": {}, "height": {}, "start": {}, "goal": {}}})", puzzle.width,
                     puzzle.height, pathreel::to_json(tiles_value(puzzle.start, puzzle.width)),
                     pathreel::to_json(tiles_value(puzzle.goal, puzzle.width)));
}

std::string puzzle_text(const Puzzle& puzzle) {
  const std::size_t digits = std::to_string(puzzle.start.size() - 1).size();
  std::string text;
  for (std::size_t square = 0; square < puzzle.start.size(); ++square) {
    text += fmt::format("{:>{}}{}", static_cast<int>(puzzle.start[square]), digits,
                        (square + 1) % puzzle.width == 0 ? '\n' : ' ');
  }
  return text;
}

}  // namespace

std::string to_json(const trace::World& world) {
  const auto* grid = as_grid(world);
  return grid != nullptr ? grid_json(*grid) : puzzle_json(puzzle_of(world));
}

std::string to_moving_ai(const Grid& grid, Notices& notices) {
  std::vector<std::string> lost;
  const auto check = [&](std::string_view what, auto has_it) {
    if (std::any_of(grid.terrains.begin(), grid.terrains.end(), has_it)) {
      lost.emplace_back(what);
    }
  };
  check("cell costs", [](const Terrain& t) { return t.cost != 0 && t.cost != trace::unit_cost; });
  check("coins", [](const Terrain& t) { return t.coin; });
  if (grid.changing()) {
    lost.emplace_back("changes over time");
  }
  if (!lost.empty()) {
    notices.warn(
        fmt::format("a Moving AI map holds only walls and floor, so {} are left out; "
                    "--to scenario keeps them",
                    listing(lost, "and")));
  }
  std::string text =
      fmt::format("type octile\nheight {}\nwidth {}\nmap\n", grid.height, grid.width);
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      text += grid.is_wall(grid.node({x, y})) ? '@' : '.';
    }
    text += '\n';
  }
  return text;
}

std::string to_text(const trace::World& world, std::span<const trace::Node> path) {
  const auto* grid = as_grid(world);
  return grid != nullptr ? write_map(*grid, {}, path).rows : puzzle_text(puzzle_of(world));
}

}  // namespace pathreel::worlds
