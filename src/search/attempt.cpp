#include "search/attempt.hpp"

#include <chrono>
#include <optional>

#include "search/task.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/journey.hpp"
#include "worlds/grid/search/measure.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/distance.hpp"
#include "worlds/puzzle/search/puzzle_descent.hpp"

namespace pathreel::search {
namespace {

using trace::Outcome;

void write_journey(const worlds::Grid& grid, const Algorithm& algorithm, Pseudocode& code) {
  if (grid.changing()) {
    code.add("walk the path, or wait if none",
             {EventKind::route, EventKind::move, EventKind::wait});
    code.add(
        algorithm.repairs ? "on a change: update cells near it" : "on a change: search again",
        {EventKind::wall, EventKind::clear, EventKind::guard, EventKind::plan, EventKind::repair});
  } else if (grid.goals.size() > 1) {
    code.add("search again for the next goal", {EventKind::route, EventKind::plan});
  }
}

/// The bookkeeping around one entry's search, on either kind of world.
class Attempt {
 public:
  Attempt(const Entry& entry, const trace::World& world, bool record)
      : algorithm(algorithm_of(entry)),
        settings(settings_for(entry, world)),
        ledger(settings.budget) {
    run.id = entry.id;
    run.label = entry.label;
    run.method.algorithm = entry.algorithm;
    if (record) {
      start_recording(entry, worlds::as_grid(world));
      describe_moves(entry, world, run.method);
    }
  }

  /// `search` returns whether it found a path.
  template <class Search>
  void carry_out(const Search& search) {
    trace::Result& result = run.result;
    try {
      result.outcome = search() ? Outcome::found : Outcome::no_path;
    } catch (const OutOfBudget&) {
      result.outcome = Outcome::budget;
    }
    if (recording_) {
      recording_->finish();
    }
    result.expanded = ledger.counts.expanded;
    result.generated = ledger.counts.generated;
    result.peak_frontier = ledger.counts.peak_frontier;
    result.peak_memory = std::max(ledger.counts.peak_held, result.peak_frontier);
    result.plans = std::max<std::int64_t>(ledger.counts.plans, 1);
    run.time_ms = std::chrono::duration<double, std::milli>(Clock::now() - began_).count();
  }

  const Algorithm& algorithm;
  const Settings settings;
  Ledger ledger;
  trace::Run run;

 private:
  using Clock = std::chrono::steady_clock;

  void start_recording(const Entry& entry, const worlds::Grid* grid) {
    Pseudocode code;
    algorithm.describe(settings, run.method, code);
    if (grid != nullptr) {
      write_journey(*grid, algorithm, code);
    }
    run.method.pseudocode = code.text();
    run.method.heuristic = entry.options.takes("heuristic") ? info(settings.heuristic).name : "";
    run.method.weight = settings.weight;
    run.method.any_angle = algorithm.any_angle;
    const std::size_t likely_events = grid != nullptr ? 2 * grid->cells.size() : 0;
    ledger.recording =
        &recording_.emplace(run, ledger.counts, std::move(code),
                            Recording::Limits{settings.record, settings.budget, likely_events});
  }

  std::optional<Recording> recording_;
  Clock::time_point began_ = Clock::now();
};

/// Turns the squares that the blank stood on into the tiles that moved.
bool keep_solution(const worlds::Puzzle& puzzle, const Route& blanks, trace::Result& result) {
  trace::Board board = puzzle.start;
  for (std::size_t move = 1; move < blanks.size(); ++move) {
    result.path.push_back(board[blanks[move]]);
    std::swap(board[blanks[move]], board[blanks[move - 1]]);
  }
  result.moves = std::ssize(result.path);
  result.cost = static_cast<double>(result.moves);
  return !blanks.empty();
}

}  // namespace

trace::Run attempt_grid(const Entry& entry, const trace::World& world, const Walls& walls,
                        std::span<const Node> goals, bool record) {
  const auto& grid = worlds::grid_of(world);
  Attempt attempt(entry, world, record);
  Route& path = attempt.run.result.path;
  attempt.carry_out([&] {
    if (grid.changing()) {
      return walk(attempt.algorithm, attempt.settings, attempt.ledger, grid, goals, path);
    }
    GridSpace space(grid, walls, attempt.settings);
    Task task{attempt.settings, attempt.ledger, &space};
    return tour(attempt.algorithm, task, goals, path);
  });
  measure_path(grid, attempt.algorithm.any_angle, attempt.run.result);
  return std::move(attempt.run);
}

trace::Run attempt_puzzle(const Entry& entry, const trace::World& world, bool record) {
  const auto& puzzle = worlds::puzzle_of(world);
  Attempt attempt(entry, world, record);
  if (record) {
    attempt.run.boards = {puzzle.start};
  }
  if (!solvable(puzzle)) {
    attempt.run.result.outcome = Outcome::unsolvable;
    return std::move(attempt.run);
  }
  std::optional<PuzzleSpace> space;
  std::optional<PuzzleDescent> descent;
  Task task{attempt.settings, attempt.ledger};
  if (attempt.algorithm.deepening) {
    task.descent = &descent.emplace(puzzle, attempt.settings);
  } else {
    task.puzzle = &space.emplace(puzzle, attempt.settings);
  }
  if (record) {
    attempt.ledger.recording->take_boards_from(
        [&](Node node) { return space ? space->board(node) : descent->board(); });
  }
  attempt.carry_out([&] {
    const Route route = attempt.algorithm.search(task);
    return keep_solution(puzzle, space ? space->blank_squares(route) : route, attempt.run.result);
  });
  return std::move(attempt.run);
}

}  // namespace pathreel::search
