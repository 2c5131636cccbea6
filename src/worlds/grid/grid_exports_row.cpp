#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "trace/names.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/maps/map_text.hpp"
#include "worlds/world_exports.hpp"

namespace pathreel::worlds {
namespace {

std::string exported_cell(const Grid& grid, trace::Node cell) {
  return json_integers(std::array{grid.point(cell).x, grid.point(cell).y});
}

std::string exported_cells(const trace::World& world, std::span<const trace::Node> cells) {
  const Grid& grid = grid_of(world);
  return json_list(cells, [&](trace::Node cell) { return exported_cell(grid, cell); });
}

void add_start_and_goals(const Grid& grid, JsonObject& json) {
  json.raw("start", exported_cell(grid, grid.start))
      .raw("goal", grid.goals.empty() ? "null" : exported_cell(grid, grid.goals.back()));
  if (grid.goals.size() > 1) {
    json.raw("goals", exported_cells(grid, grid.goals));
  }
}

void add_grid_ends(const trace::World& world, JsonObject& json) {
  const Grid& grid = grid_of(world);
  add_start_and_goals(grid, json);
  json.integer("width", grid.width).integer("height", grid.height);
}

std::string exported_costs(const Grid& grid) {
  std::vector<std::string> costs;
  costs.reserve(grid.terrains.size());
  for (const Terrain& terrain : grid.terrains) {
    costs.push_back(short_number(trace::to_number(terrain.cost)));
  }
  JsonList rows;
  for (int y = 0; y < grid.height; ++y) {
    rows.raw(json_list(std::span(grid.cells).subspan(grid.node({0, y}), grid.width),
                       [&](std::uint8_t terrain) -> std::string_view { return costs[terrain]; }));
  }
  return rows.str();
}

std::string exported_grid(const trace::World& world) {
  const Grid& grid = grid_of(world);
  JsonObject json;
  json.integer("width", grid.width).integer("height", grid.height);
  add_start_and_goals(grid, json);
  // A trace that echoes this as its world must get the same rules.
  if (grid.diagonal != Diagonal::never) {
    json.text("diagonal", trace::name_in(diagonal_names, grid.diagonal))
        .raw("diagonal_cost", trace::exact_text(grid.diagonal_cost));
  }
  std::vector<trace::Node> coins;
  for (trace::Node cell = 0; cell < grid.cells.size(); ++cell) {
    if (grid.terrain(cell).coin) {
      coins.push_back(cell);
    }
  }
  return json.raw("costs", exported_costs(grid)).raw("coins", exported_cells(grid, coins)).str();
}

std::string moving_ai_text(const trace::World& world, Notices& notices) {
  const Grid& grid = grid_of(world);
  std::vector<std::string> lost;
  if (std::ranges::any_of(grid.terrains, [](const Terrain& terrain) {
        return terrain.cost != 0 && terrain.cost != trace::unit_cost;
      })) {
    lost.emplace_back("cell costs");
  }
  if (std::ranges::any_of(grid.terrains, &Terrain::coin)) {
    lost.emplace_back("coins");
  }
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

std::string map_with_path(const trace::World& world, std::span<const trace::Node> path) {
  return write_map(grid_of(world), {}, path).rows;
}

std::string grid_step_columns(const trace::World& world, const trace::Run& /*run*/,
                              const trace::Event& expansion) {
  const Grid& grid = grid_of(world);
  const auto columns = [&](trace::Node cell) {
    return cell == trace::no_node ? ","
                                  : fmt::format("{},{}", grid.point(cell).x, grid.point(cell).y);
  };
  return fmt::format("{},{},", columns(expansion.node), columns(expansion.parent));
}

constexpr std::string_view posthoc_grid_views =
    R"json("pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"views": {"main": [
  {"$": "rect", "$for": {"$let": "i", "$to": "${{ $.walls ? $.walls.length : 0 }}"},
   "x": "${{ $.walls[$.i][0] }}", "y": "${{ $.walls[$.i][1] }}",
   "width": "${{ $.walls[$.i][2] }}", "height": 1, "fill": "${{ theme.foreground }}"},
  {"$": "rect", "$if": "${{ !!$.paint }}",
   "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ $.paint }}"}
]},
)json";

/// Adds each stretch of wall along a row, as its x, y and length.
void add_posthoc_walls(const trace::World& world, JsonObject& event) {
  const Grid& grid = grid_of(world);
  JsonList walls;
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      const int first = x;
      while (x < grid.width && grid.is_wall(grid.node({x, y}))) {
        ++x;
      }
      if (x > first) {
        walls.raw(json_integers(std::array{first, y, x - first}));
      }
    }
  }
  event.raw("walls", walls.str());
}

}  // namespace

extern const WorldExports grid_exports{
    .json = exported_grid,
    .map = moving_ai_text,
    .text = [](const trace::World& world) { return map_with_path(world, {}); },
    .path_text = map_with_path,
    .add_ends = add_grid_ends,
    .path_json = exported_cells,
    .step_columns = grid_step_columns,
    .posthoc = {.views = posthoc_grid_views,
                .add_scenery = add_posthoc_walls,
                .node_id = [](const trace::World& /*world*/, const trace::Run& /*run*/,
                              trace::Node cell) { return json_string(std::to_string(cell)); }},
};

}  // namespace pathreel::worlds
