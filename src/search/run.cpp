#include <algorithm>
#include <optional>

#include "base/parallel.hpp"
#include "search/algorithm.hpp"
#include "search/attempt.hpp"
#include "search/lineup.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/cheapest.hpp"
#include "worlds/grid/search/goal_order.hpp"
#include "worlds/grid/search/measure.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/distance.hpp"

namespace pathreel::search {
namespace {

void judge(trace::Result& result, std::optional<double> best) {
  if (result.found() && best) {
    // Searches add up a rounded √2, so they cannot tell costs apart more finely than this.
    result.optimal = result.cost <= *best + 1e-9 * static_cast<double>(result.moves);
    result.best_cost = *result.optimal ? result.cost : *best;
  }
}

std::vector<trace::Run> run_on_grid(std::span<const Entry> lineup, const trace::World& world,
                                    RunSettings settings) {
  const auto& grid = worlds::grid_of(world);
  const Walls walls(grid);
  const std::vector<Node> goals = visiting_order(grid, walls);
  const bool judged = settings.judge && goals.size() == 1 && !grid.changing();
  std::vector<trace::Run> runs(lineup.size());
  std::optional<double> best;
  parallel_for(runs.size() + (judged ? 1 : 0), settings.threads, [&](std::size_t index) {
    if (index < runs.size()) {
      runs[index] = attempt_grid(lineup[index], world, walls, goals, settings.record);
    } else {
      best = path_cost(grid, cheapest_ways(grid, walls, grid.start, goals, 1).front().cells);
    }
  });
  for (std::size_t index = 0; index < runs.size(); ++index) {
    judge(runs[index].result, algorithm_of(lineup[index]).any_angle ? std::nullopt : best);
  }
  return runs;
}

std::optional<double> shortest_solution(std::span<const Entry> lineup, const trace::World& world,
                                        std::span<const trace::Run> runs) {
  const auto& puzzle = worlds::puzzle_of(world);
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (!runs[index].result.found()) {
      continue;
    }
    if (puzzle.start.size() <= max_tabled_squares) {
      return fewest_moves(puzzle);
    }
    if (algorithm_of(lineup[index]).shortest &&
        settings_for(lineup[index], world).weight <= unit_cost) {
      return runs[index].result.cost;
    }
  }
  return std::nullopt;
}

std::vector<trace::Run> run_on_puzzle(std::span<const Entry> lineup, const trace::World& world,
                                      RunSettings settings) {
  // A search that keeps its boards may fill gigabytes with them, so those take turns.
  const bool may_fill_memory = worlds::puzzle_of(world).start.size() > max_tabled_squares &&
                               std::count_if(lineup.begin(), lineup.end(), [](const Entry& entry) {
                                 return !algorithm_of(entry).deepening;
                               }) > 1;
  std::vector<trace::Run> runs(lineup.size());
  parallel_for(runs.size(), may_fill_memory ? 1 : settings.threads, [&](std::size_t index) {
    runs[index] = attempt_puzzle(lineup[index], world, settings.record);
  });
  const auto best = settings.judge ? shortest_solution(lineup, world, runs) : std::nullopt;
  for (trace::Run& run : runs) {
    judge(run.result, best);
  }
  return runs;
}

}  // namespace

std::vector<trace::Run> run_lineup(std::span<const Entry> lineup, const trace::World& world,
                                   RunSettings settings) {
  if (lineup.empty()) {
    return {};
  }
  return (worlds::as_grid(world) != nullptr) ? run_on_grid(lineup, world, settings)
                                             : run_on_puzzle(lineup, world, settings);
}

}  // namespace pathreel::search
