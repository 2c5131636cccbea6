#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "base/parallel.hpp"
#include "search/core/run_builder.hpp"
#include "worlds/puzzle/search/board_log.hpp"
#include "worlds/puzzle/search/fewest_moves.hpp"
#include "worlds/puzzle/search/puzzle_drawn_ends.hpp"
#include "worlds/puzzle/search/puzzle_rules.hpp"
#include "worlds/search/directions.hpp"
#include "worlds/search/spaces.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::search {
namespace {

constexpr auto puzzle_heuristics = std::to_array<worlds::HeuristicInfo>({
    {"manhattan", "Manhattan", "summed over its tiles"},
    {"misplaced", "misplaced tiles", "The tiles that are not home"},
    {"linear-conflict", "linear conflict",
     "Manhattan, plus 2 for each tile that must leave its line to let others by"},
});

/// Iterative deepening keeps no boards, so only time limits it.
constexpr std::int64_t default_deepening_budget = 500'000'000;

Value puzzle_lineup() {
  Value list = Value::list();
  for (const char* heuristic : {"misplaced", "manhattan", "linear-conflict"}) {
    Value& entry = list.items.emplace_back(Value::map());
    entry.set("use", Value::string("astar"));
    entry.set("heuristic", Value::string(heuristic));
  }
  return list;
}

Settings puzzle_settings(const trace::World& /*world*/, const Entry& entry,
                         const Algorithm& algorithm) {
  return {.order = direction_names(entry.options, default_blank_order, /*diagonals=*/false),
          .heuristic = "manhattan",
          .budget = algorithm.deepening ? default_deepening_budget : default_budget,
          .record = default_record,
          .prunes_undoing = algorithm.deepening};
}

void check_on_puzzle(const trace::World& /*world*/, const SearchSetup& setup, Errors& errors,
                     Notices& /*notices*/) {
  if (setup.settings.coin_factor != unit_cost) {
    setup.refuse(errors, "has greed, but a puzzle has no coins; leave greed out", "greed");
  }
  if (setup.algorithm.deepening && setup.entry.options.given("prune")) {
    setup.refuse(errors,
                 "skips only the move that undoes the last in a puzzle; leave its prune out",
                 "prune");
  }
}

/// Turns the squares that the blank stood on into the tiles that moved.
bool keep_solution(const worlds::Puzzle& puzzle, const Route& blanks, trace::Result& result) {
  trace::Board board = puzzle.start;
  for (std::size_t move = 1; move < blanks.size(); ++move) {
    result.path.push_back(board[blanks[move]]);
    std::swap(board[blanks[move]], board[blanks[move - 1]]);
  }
  puzzle.price_path(result, /*any_angle=*/false);
  return !blanks.empty();
}

trace::Run run_puzzle_entry(const worlds::Puzzle& puzzle, const SearchSetup& setup, bool record) {
  RunBuilder builder(setup);
  PuzzleSpace space(puzzle, setup.settings);
  std::optional<BoardLog> log;
  if (record) {
    builder.run.boards = {puzzle.start};
    builder.record(builder.describe()).use_log(log.emplace(space, builder.run));
  }
  if (!solvable(puzzle)) {
    builder.run.result.outcome = trace::Outcome::unsolvable;
    return std::move(builder.run);
  }
  builder.carry_out([&] {
    SearchRequest request{setup.settings, builder.counters, &space};
    const Route blanks = space.blank_squares(setup.algorithm.search(request));
    return keep_solution(puzzle, blanks, builder.run.result);
  });
  return std::move(builder.run);
}

/// From a table if the board is small, and otherwise from a run that is sure to have found it.
std::optional<double> shortest_solution(const trace::World& world,
                                        std::span<const SearchSetup> lineup,
                                        std::span<const trace::Run> runs) {
  const auto& puzzle = worlds::puzzle_of(world);
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (!runs[index].result.found()) {
      continue;
    }
    if (puzzle.start.size() <= max_tabled_squares) {
      return fewest_moves(puzzle);
    }
    if (lineup[index].algorithm.shortest && lineup[index].settings.weight <= unit_cost) {
      return runs[index].result.cost;
    }
  }
  return std::nullopt;
}

std::vector<trace::Run> run_on_puzzle(const trace::World& world,
                                      std::span<const SearchSetup> lineup,
                                      const RunSettings& settings) {
  // A search that keeps its boards may fill gigabytes with them, so those take turns.
  const bool may_fill_memory =
      worlds::puzzle_of(world).start.size() > max_tabled_squares &&
      std::count_if(lineup.begin(), lineup.end(),
                    [](const SearchSetup& setup) { return !setup.algorithm.deepening; }) > 1;
  std::vector<trace::Run> runs(lineup.size());
  parallel_for(runs.size(), may_fill_memory ? 1 : settings.threads, [&](std::size_t index) {
    runs[index] = run_puzzle_entry(worlds::puzzle_of(world), lineup[index], settings.record);
  });
  const auto best = settings.judge ? shortest_solution(world, lineup, runs) : std::nullopt;
  for (trace::Run& run : runs) {
    judge_cost(run.result, best);
  }
  return runs;
}

/// Large searches take turns, so the number of entries hardly matters.
std::uint64_t puzzle_memory(const trace::World& world, std::size_t /*entries*/) {
  return worlds::puzzle_of(world).start.size() > max_tabled_squares ? 1'500'000'000 : 50'000'000;
}

std::unique_ptr<MoveRules> puzzle_rules(const trace::World& world, const Settings& settings,
                                        const trace::Run& run) {
  return std::make_unique<PuzzleRules>(worlds::puzzle_of(world), settings, run);
}

}  // namespace

}  // namespace pathreel::search

namespace pathreel::worlds {

extern const WorldSearch puzzle_search{
    .heuristics = search::puzzle_heuristics,
    .default_lineup = search::puzzle_lineup,
    .check_order = search::check_directions,
    .base_settings = search::puzzle_settings,
    .check = search::check_on_puzzle,
    .describe_costs = [](const trace::World&, const search::SearchSetup&, trace::Method&) {},
    .run = search::run_on_puzzle,
    .memory_needed = search::puzzle_memory,
    .needs_strict_marking = [](const trace::World&,
                               const search::SearchSetup&) { return std::string(); },
    .move_rules = search::puzzle_rules,
    .with_drawn_ends = puzzle_with_drawn_ends,
};

}  // namespace pathreel::worlds
