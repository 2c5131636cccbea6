#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "base/parallel.hpp"
#include "search/core/run_builder.hpp"
#include "worlds/grid/search/cheapest_ways.hpp"
#include "worlds/grid/search/grid_checks.hpp"
#include "worlds/grid/search/grid_drawn_ends.hpp"
#include "worlds/grid/search/grid_rules.hpp"
#include "worlds/grid/search/journey.hpp"
#include "worlds/search/directions.hpp"
#include "worlds/search/goal_rounds.hpp"
#include "worlds/search/tour.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::search {
namespace {

constexpr auto grid_heuristics = std::to_array<worlds::HeuristicInfo>({
    {"manhattan", "Manhattan", "Columns plus rows to go"},
    {"octile", "octile", "The way across open ground, with diagonals of √2"},
    {"chebyshev", "Chebyshev", "The greater of the columns and the rows to go"},
    {"euclidean", "Euclidean", "The straight line"},
    {"zero", "h = 0", "No estimate at all"},
});

Value grid_lineup() {
  return Value::list({Value::string("bfs"), Value::string("dfs"), Value::string("dijkstra"),
                      Value::string("astar")});
}

std::int64_t grid_record(const worlds::Grid& grid, const Algorithm& algorithm) {
  if (algorithm.deepening) {
    return default_record;
  }
  const bool searches_again = grid.changing() || is_tour(grid.goals, grid.goal_order);
  return searches_again ? std::max<std::int64_t>(default_journey_record, std::ssize(grid.cells))
                        : no_limit;
}

Settings grid_settings(const trace::World& world, const Entry& entry, const Algorithm& algorithm) {
  const worlds::Grid& grid = worlds::grid_of(world);
  const bool diagonals = grid.diagonal != worlds::Diagonal::never;
  return {.order = direction_names(entry.options, default_direction_order, diagonals),
          .heuristic = std::string(default_heuristic(grid, algorithm)),
          .budget = algorithm.deepening ? default_budget : no_limit,
          .record = grid_record(grid, algorithm),
          .has_goal = !grid.goals.empty()};
}

void describe_grid_costs(const trace::World& world, const SearchSetup& setup,
                         trace::Method& method) {
  const Settings& settings = setup.settings;
  if (settings.coin_factor != unit_cost && world.coins() > 0) {
    method.coin_factor = settings.coin_factor;
  }
  if (setup.entry.options.takes("heuristic") && settings.heuristic != "zero") {
    method.heuristic_scale = heuristic_scale(worlds::grid_of(world), settings);
  }
}

/// Adds the lines for what goes on between one search and the next.
void write_journey(const worlds::Grid& grid, const Algorithm& algorithm, Pseudocode& code) {
  if (grid.changing()) {
    code.add("walk the path, or wait if none",
             {EventKind::route, EventKind::move, EventKind::wait});
    code.add(
        algorithm.repairs ? "on a change: update cells near it" : "on a change: search again",
        {EventKind::wall, EventKind::clear, EventKind::guard, EventKind::plan, EventKind::repair});
  } else if (is_tour(grid.goals, grid.goal_order)) {
    write_tour(code);
  }
}

/// `goals` are in visiting order.
trace::Run run_grid_entry(const worlds::Grid& grid, const WallMap& walls,
                          std::span<const Node> goals, const SearchSetup& setup, bool record) {
  RunBuilder builder(setup);
  if (record) {
    Pseudocode code = builder.describe();
    write_journey(grid, setup.algorithm, code);
    builder.record(std::move(code), 2 * grid.cells.size());
  }
  Route& path = builder.run.result.path;
  builder.carry_out([&] {
    if (grid.changing()) {
      return walk(setup.algorithm, setup.settings, builder.counters, grid, goals, path);
    }
    GridSpace space(grid, walls, setup.settings);
    SearchRequest request{setup.settings, builder.counters, &space};
    if (is_tour(goals, grid.goal_order)) {
      return tour(setup.algorithm, request, space, goals, path);
    }
    path = setup.algorithm.search(request);
    return !path.empty();
  });
  grid.price_path(builder.run.result, setup.algorithm.any_angle);
  return std::move(builder.run);
}

std::vector<trace::Run> run_on_grid(const trace::World& world, std::span<const SearchSetup> lineup,
                                    const RunSettings& settings) {
  const auto& grid = worlds::grid_of(world);
  const WallMap walls(grid);
  const std::vector<Node> goals = visiting_order(grid, walls);
  const bool judged =
      settings.judge && !goals.empty() && !is_tour(goals, grid.goal_order) && !grid.changing();
  std::vector<trace::Run> runs(lineup.size());
  std::optional<double> best;
  parallel_for(runs.size() + (judged ? 1 : 0), settings.threads, [&](std::size_t index) {
    if (index < runs.size()) {
      runs[index] = run_grid_entry(grid, walls, goals, lineup[index], settings.record);
    } else {
      const std::vector<Way> ways = cheapest_ways(grid, walls, grid.start, goals, 1);
      best = route_cost(grid, std::ranges::min_element(ways, {}, &Way::cost)->cells);
    }
  });
  for (std::size_t index = 0; index < runs.size(); ++index) {
    judge_cost(runs[index].result, lineup[index].algorithm.any_angle ? std::nullopt : best);
  }
  return runs;
}

std::uint64_t grid_memory(const trace::World& world, std::size_t entries) {
  constexpr std::uint64_t bytes_per_cell = 110;
  return bytes_per_cell * worlds::grid_of(world).cells.size() * entries;
}

std::string strict_only_on_grid(const trace::World& world, const SearchSetup& setup) {
  const worlds::Grid& grid = worlds::grid_of(world);
  if (grid.changing() || is_tour(grid.goals, grid.goal_order)) {
    return grid.changing() ? "a search of a changing grid" : "a search with several goals";
  }
  // IDA* skips cells that it has reached, so the neighbour order decides its next bound.
  const bool idastar = setup.algorithm.deepening && setup.entry.options.takes("heuristic");
  return idastar ? setup.entry.algorithm + " on a grid" : "";
}

std::unique_ptr<MoveRules> grid_rules(const trace::World& world, const Settings& settings,
                                      const trace::Run& run) {
  return std::make_unique<GridRules>(worlds::grid_of(world), settings, run);
}

}  // namespace

}  // namespace pathreel::search

namespace pathreel::worlds {

extern const WorldSearch grid_search{
    .heuristics = search::grid_heuristics,
    .default_lineup = search::grid_lineup,
    .check_order = search::check_directions,
    .base_settings = search::grid_settings,
    .check = search::check_on_grid,
    .describe_costs = search::describe_grid_costs,
    .run = search::run_on_grid,
    .memory_needed = search::grid_memory,
    .needs_strict_marking = search::strict_only_on_grid,
    .move_rules = search::grid_rules,
    .with_drawn_ends = grid_with_drawn_ends,
};

}  // namespace pathreel::worlds
