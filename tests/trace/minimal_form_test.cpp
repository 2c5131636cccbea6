#include <gmock/gmock.h>

#include <cmath>

#include <algorithm>

#include "trace/made_traces.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::trace {
namespace {

const std::string small_map = R"({"grid": {"map": ["S3#", ".$G"], "diagonal": "always"}})"
                              "\n";
const std::string small_puzzle = R"({"puzzle": {"start": [[1, 2], [0, 3]]}})"
                                 "\n";

trace::Run only_run(const std::string& lines) {
  return read_bytes_as_trace(lines).problems.at(0).runs.at(0);
}

TEST(MinimalForm, NeedsOnlyTheCellsExpandedAndThePath) {
  const trace::Run run = only_run(small_map + R"({"expand": [0, 0]}
{"expand": [1, 1]}
{"expand": [2.0, 1.0], "note": "unknown keys are passed over"}
{"path": [[0, 0], [1, 1], [2, 1]]})");
  EXPECT_EQ(run.id, "a");
  EXPECT_EQ(run.method.frontier, FrontierKind::unknown);
  EXPECT_EQ(run.events.at(1), (Event{.kind = EventKind::expand, .node = 4}));
  EXPECT_EQ(run.result,
            (Result{Outcome::found, 3, 3, 0, 3, 1, {0, 4, 5}, 2, 1 + std::sqrt(2.0), 0, 1}));
}

TEST(MinimalForm, AWallOnThePathCostsAsPlainGround) {
  const Result result =
      only_run(small_map + R"({"path": [[0, 0], [1, 0], [2, 0], [2, 1]]})").result;
  EXPECT_EQ(result.cost, 5);
  EXPECT_EQ(result.penalty, 2);
}

TEST(MinimalForm, TakesItsWorldAsAMapAsExportedCostsOrFromElsewhere) {
  const std::string steps = "{\"expand\": [0, 0]}\n{\"path\": null}\n";
  const Trace mapped = read_bytes_as_trace(small_map + steps);
  const Trace exported = read_bytes_as_trace(
      R"({"grid": {"width": 3, "height": 2, "start": [0, 0], "goal": [2, 1], "diagonal": "always", "costs": [[1, 3, 0], [1, 1, 1]], "coins": [[1, 1]]}})"
      "\n" +
      steps);
  EXPECT_EQ(digest(exported), digest(mapped));
  EXPECT_EQ(digest(read_bytes_as_trace(steps, mapped.problems[0].world.get())), digest(mapped));
  EXPECT_EQ(mapped.problems[0].runs[0].result.outcome, Outcome::no_path);
}

TEST(MinimalForm, SortsOutRepeatedPushes) {
  const trace::Run run = only_run(small_map + R"({"expand": [0, 0], "g": 0}
{"push": [1, 0], "g": 9}
{"push": [0, 1], "g": 1e0}
{"expand": [0, 1]}
{"push": [0, 0], "g": 2}
{"push": [1, 0], "g": 5.242640687119286}
{"path": []})");
  using enum EventKind;
  EXPECT_THAT(run.events, testing::ElementsAre(Event{expand, {}, 0, 0, no_node, 0},
                                               Event{push, {}, 0, 1, 0, 9 * unit_cost},
                                               Event{push, {}, 0, 3, 0, unit_cost},
                                               Event{expand, {}, 0, 3, 0, unit_cost},
                                               Event{improve, {}, 0, 1, 3, 5'242'640'687}));
  EXPECT_EQ(run.result.peak_frontier, 2);
}

TEST(MinimalForm, IsReadAsPowerShellSavesIt) {
  const std::string lines = small_map + "{\"expand\": [0, 0]}\r\n{\"path\": null}\r\n";
  std::string utf16 = "\xff\xfe";
  for (const char character : lines) {
    utf16 += {character, '\0'};
  }
  EXPECT_TRUE(same_traces(read_bytes_as_trace(utf16), read_bytes_as_trace(lines)));
}

TEST(MinimalForm, KeepsItsMeaningWhenItIsSealed) {
  const Trace read = read_bytes_as_trace(small_puzzle + R"({"run": "mine"}
{"expand": [1, 2, 0, 3]}
{"push": [[1, 2], [3, 0]], "g": 1}
{"expand": [1, 2, 3, 0]}
{"path": [3]})");
  EXPECT_EQ(read.problems[0].runs[0].boards, (std::vector<Board>{{1, 2, 0, 3}, {1, 2, 3, 0}}));
  EXPECT_TRUE(same_traces(read_bytes_as_trace(bytes_of(read)), read));
}

TEST(MinimalForm, NamesEachFaultWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", R"(1:1: the trace holds no run; give a line such as {"expand": [1, 2]} for each step)"},
      {R"({"expand": [0, 0]})",
       R"(1:1: the trace has no world; begin it with a line such as {"grid": {"map": ["S.#", "..G"]}}, or mark it with verify --against)"},
      {R"({"grid": {"map": ["S.", "G"]}})",
       "1:1: 'map' cannot be 'G'; give rows of 2 cells, like the first"},
      {R"({"grid": {"map": ["S."]}})", "1:1: 'goal' is missing; give a cell, [x, y]"},
      {R"({"grid": {"width": 9000, "height": 9000, "terrains": []}})",
       "1:1: a grid cannot be 9000 × 9000; give it from 1 to 20,000 cells a side, and at most "
       "20,000,000 in all"},
      {small_map + "Searching...",
       R"(2:1: this is not a record; each line of a trace is a JSON object, such as {"expand": [1, 2]})"},
      {small_map + R"({"expand": (0, 0)})", "2:12: this is not JSON; write a cell as [x, y]"},
      {small_map + R"({"push": [0, 0], "g": Infinity})",
       R"(2:23: this is not JSON; write "inf" in quotes for infinity, or leave the value out)"},
      {small_map + R"({"expand": [0, 0]},)",
       "2:19: this is not JSON; remove the comma that nothing follows"},
      {small_map + R"({"expand": [0, 0],)",
       "2:19: this line stops in the middle of a record; the file may be cut short"},
      {small_map + "{\"expand\": [0, 0],\n{\"path\": null}",
       "2:19: this line stops in the middle of a record; close its brackets, and keep each record "
       "on one line"},
      {R"([{"expand": [0, 0]}])",
       "1:1: this is a JSON list; print each record on a line of its own, with no list round them"},
      {small_map + R"({"expnad": [0, 0]})",
       "2:1: 'expnad' is not a kind of record; did you mean 'expand'?"},
      {small_map + R"({"expand": [0, 0], "expand": [1, 1]})",
       "2:1: 'expand' is given twice; keep one"},
      {small_map + R"({"expand": [1, 2]})",
       "2:1: [1, 2] is off the 3 × 2 grid; a cell is [x, y], counted from 0 at the top left"},
      {small_map + R"({"expand": null})", "2:1: 'expand' cannot be null; give a cell"},
      {small_map + R"({"push": [0, 0], "g": -1})",
       "2:1: 'g' cannot be '-1'; give a number from 0 to 4,000,000,000"},
      {small_map + R"({"expand": [0, 0], "line": 1})",
       "2:1: the run's pseudocode has no line 1; leave 'line' out, or give 'pseudocode' in the "
       "'run' record"},
      {small_map + R"({"scan": [2, 1], "from": [0, 0]})",
       "2:1: a scan runs straight or on a diagonal; use 'sight' for any other line"},
      {small_map + R"({"move": [0, 1]})",
       "2:1: 'from' is missing; give the cell that this 'move' starts on"},
      {small_map + R"({"expand": [0, 0]})",
       R"(2:1: the run stops without a path; end it with {"path": [...]}, or {"path": null} if there is none)"},
      {small_map + "{\"path\": []}\n{\"expand\": [0, 0]}",
       R"(3:1: this comes after the end of its run; give events, then the path, and begin another run with {"run": "NAME"})"},
      {small_map + R"({"result": {"expanded": 7}})",
       "2:1: 'expanded' is 7 but the run has 0 steps; count each 'expand', or leave the total out"},
      {small_map + R"({"result": {"outcome": "found"}})",
       "2:1: the outcome is 'found' but there is no path; give the 'path' before the result"},
      {small_map + "{\"x\": " + std::string(200, '['),
       "2:1: this line is nested over 100 deep; no record needs that"},
      {small_puzzle + R"({"expand": [1, 1, 2, 3]})",
       "2:1: 'expand' cannot be '[1,1,2,3]'; give a board with each tile from 0 to 3 once"},
      {small_puzzle + "{\"run\": \"a\"}\n{\"expand\":5}",
       "3:1: there is no board 5 yet; give its tiles, or a 'board' record first"},
      {small_puzzle + R"({"path": [2]})",
       "2:1: move 1 of the path slides tile 2, which is not beside the blank; list the tiles "
       "moved, in order"},
  };
  for (const auto& [lines, message] : faults) {
    EXPECT_EQ(refusal_of(lines), "a.jsonl:" + message);
  }
}

}  // namespace
}  // namespace pathreel::trace
