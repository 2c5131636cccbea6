#include "trace/made_traces.hpp"

#include <algorithm>
#include <fstream>
#include <random>

#include "base/error.hpp"
#include "support/files.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/kinds.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::trace {
namespace {

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  int below(std::size_t count) { return static_cast<int>(engine_() % count); }
  bool flag() { return below(2) == 0; }
  Node node(std::size_t count) { return static_cast<Node>(below(count)); }
  Cost cost() {
    const std::array<Cost, 5> costs{unknown_cost, 0, below(50) * unit_cost, below(50) * root_two,
                                    below(1000)};
    return costs[below(costs.size())];
  }

 private:
  std::mt19937 engine_;
};

worlds::Grid random_grid(Dice& dice) {
  worlds::Grid grid;
  grid.width = 1 + dice.below(9);
  grid.height = 1 + dice.below(9);
  const int terrains = dice.flag() ? 1 + dice.below(12) : 1 + dice.below(256);
  for (int index = 0; index < terrains; ++index) {
    const char* name = index % 2 == 0 ? "mud" : "Wet \"sand\" é";
    grid.terrains.push_back(
        {dice.below(12) * unit_cost / (1 + dice.below(2)), dice.flag(), dice.flag() ? name : ""});
  }
  const auto cells = static_cast<std::size_t>(grid.width * grid.height);
  for (std::size_t cell = 0; cell < cells; ++cell) {
    grid.cells.push_back(static_cast<std::uint8_t>(dice.below(terrains)));
    grid.carving.push_back({dice.node(cells), dice.below(9) == 0});
  }
  grid.start = dice.node(cells);
  grid.goals = {dice.node(cells), dice.node(cells)};
  grid.goal_order = static_cast<worlds::GoalOrder>(dice.below(3));
  grid.diagonal = static_cast<worlds::Diagonal>(dice.below(4));
  grid.diagonal_cost = dice.flag() ? root_two : unit_cost;
  grid.changes = {{1, dice.node(cells), true}, {4, dice.node(cells), false}};
  grid.guards = {{{dice.node(cells), dice.node(cells)}}};
  grid.patience = dice.below(5);
  grid.generator = "city";
  grid.maze = dice.flag();
  grid.carved_from_walls = dice.flag();
  return grid;
}

Event random_event(Dice& dice, std::size_t nodes, bool on_grid) {
  Event event{.kind = static_cast<EventKind>(dice.below(on_grid && dice.flag() ? 19 : 6))};
  event.side = dice.below(4) == 0 ? Side::backward : Side::forward;
  event.line = static_cast<std::uint8_t>(dice.below(3));
  event.node = event.kind == EventKind::iteration ? no_node : dice.node(nodes);
  event.parent = event.kind <= EventKind::cut && dice.flag() ? no_node : dice.node(nodes);
  event.parent = event.kind == EventKind::scan ? event.node : event.parent;
  event.g = on_grid && dice.below(20) == 0 ? infinite_cost : dice.cost();
  event.h = dice.cost();
  return event;
}

Run random_run(Dice& dice, std::size_t nodes, int events, bool on_grid) {
  Run run{.id = "a-2", .label = "Θ* \"√2\" \\ \n"};
  run.method = {"astar",
                "lowest g + h",
                static_cast<FrontierKind>(dice.below(5)),
                {SortKey::f, SortKey::h, SortKey::last_in},
                dice.flag() ? "octile" : "",
                3 * unit_cost / 2,
                {"up", "left"},
                unit_cost / 4,
                unit_cost / 2,
                dice.flag(),
                dice.flag(),
                dice.flag(),
                dice.flag(),
                {"loop", "  pop"}};
  for (int index = 0; index < events; ++index) {
    run.events.push_back(random_event(dice, nodes, on_grid));
    run.result.expanded += run.events.back().kind == EventKind::expand ? 1 : 0;
  }
  run.result.expanded += 900;
  run.samples = {{run.result.expanded - 1},
                 {run.result.expanded,
                  7,
                  6,
                  5,
                  dice.cost(),
                  dice.node(nodes),
                  dice.cost(),
                  dice.cost(),
                  {{1, 2, 3}}}};
  run.result = {static_cast<Outcome>(dice.below(4)),
                run.result.expanded,
                11,
                12,
                13,
                14,
                {},
                15,
                0.1 + 0.2,
                -1e-9,
                16};
  if (dice.flag()) {
    run.result.optimal = dice.flag();
    run.result.best_cost = 1.0 / 3;
  }
  return run;
}

}  // namespace

Trace random_trace(unsigned seed, int events) {
  Dice dice(seed);
  Trace trace;
  trace.scenario.set("title", Value::string("12"));
  trace.scenario.set("seed", Value::integer(seed));
  trace.scenario.set("list", Value::list({Value::number(0.5), Value::flag(true), Value()}));

  const worlds::Grid grid = random_grid(dice);
  Run on_grid = random_run(dice, grid.cells.size(), events, true);
  for (int index = dice.below(120); index >= 0; --index) {
    on_grid.result.path.push_back(dice.node(grid.cells.size()));
  }
  trace.problems.push_back({share(grid), {on_grid}});

  Run on_boards = random_run(dice, 4, events, false);
  Board board{1, 2, 0, 4, 5, 3};
  const worlds::Puzzle puzzle{3, 2, board, {1, 2, 3, 4, 5, 0}};
  for (int index = 0; index < 5; ++index) {
    on_boards.boards.push_back(board);
    std::swap(board[dice.below(6)], board[0]);
  }
  on_boards.result.path = {3};
  trace.problems.push_back({share(puzzle), {on_boards}});
  return trace;
}

std::string bytes_of(const Trace& trace, const std::string& name, int threads) {
  const test::TempDir folder;
  OutputFile file(folder / name);
  write_trace(trace, file, threads);
  return test::contents(file.temporary());
}

Trace read_bytes_as_trace(std::string_view bytes, const World* assumed, const TraceLimits& limits) {
  // One file, written over in place: making thousands would keep the tests waiting for the disk.
  static test::TempDir folder;
  static const std::filesystem::path file = folder.write("a.jsonl", "");
  std::fstream(file, std::ios::in | std::ios::out | std::ios::binary) << bytes;
  std::filesystem::resize_file(file, bytes.size());
  return worlds::read_trace(file, assumed, limits);
}

std::string refusal_of(std::string_view bytes, const TraceLimits& limits) {
  try {
    read_bytes_as_trace(bytes, nullptr, limits);
  } catch (const InputError& error) {
    const std::string_view text = error.what();
    const std::size_t name = text.find("a.jsonl");
    return std::string(text.substr(name, text.find('\n') - name));
  }
  return "";
}

testing::AssertionResult same_traces(const Trace& a, const Trace& b) {
  const auto same_runs = [](const Run& x, const Run& y) {
    return x.id == y.id && x.label == y.label && x.method == y.method && x.events == y.events &&
           x.boards == y.boards && x.samples == y.samples && x.result == y.result;
  };
  const auto same_problems = [&](const Problem& x, const Problem& y) {
    return *x.world == *y.world &&
           std::equal(x.runs.begin(), x.runs.end(), y.runs.begin(), y.runs.end(), same_runs);
  };
  if (to_json(a.scenario) != to_json(b.scenario)) {
    return testing::AssertionFailure() << "the scenarios differ";
  }
  if (!std::equal(a.problems.begin(), a.problems.end(), b.problems.begin(), b.problems.end(),
                  same_problems)) {
    return testing::AssertionFailure() << "the worlds or runs differ";
  }
  return testing::AssertionSuccess();
}

}  // namespace pathreel::trace
