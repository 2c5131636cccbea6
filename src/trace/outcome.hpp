#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace pathreel::trace {

/// How a run ended. Each has a row in `outcomes`.
enum class Outcome : std::uint8_t {
  found,
  no_path,
  unsolvable,
  budget,
  gave_up,
  complete,
  negative_cycle,
  illegal,  ///< Someone else's run, whose path breaks the rules of its world.
  stopped   ///< Someone else's run, which gives no path although there may be one.
};

/// An outcome in words, for each place that tells of one. Callers add the figures of a path that
/// was found.
struct OutcomeWords {
  std::string_view name;        ///< In a trace, in JSON and in CSV.
  std::string_view verdict;     ///< On a panel's badge and in the gallery.
  std::string_view brief;       ///< On a badge that has no room for `verdict`.
  std::string_view table_cell;  ///< In a table on the terminal.
  std::string_view ends_with;   ///< Completes "the run ends with".
  /// Follows a run's label. `{nodes}` stands for how many it expanded: "12 nodes".
  std::string_view report;
  /// The last caption of a run. `{steps}` stands for how many it took: "12 steps".
  std::string_view caption;
  std::string_view answer;  ///< On a worksheet's key.
  /// Sums up a race in which nobody found a path. Of its runs, the highest `precedence` decides.
  std::string_view race_summary;
  int precedence = 0;
};

/// In the order of `Outcome`.
inline constexpr std::array outcomes{
    OutcomeWords{.name = "found",
                 .verdict = "found",
                 .brief = "found",
                 .table_cell = "found",
                 .ends_with = "a path",
                 .report = "expands {nodes} and finds a path",
                 .caption = "the path is found",
                 .answer = "There is a path."},
    OutcomeWords{.name = "no-path",
                 .verdict = "no path",
                 .brief = "no path",
                 .table_cell = "no path",
                 .ends_with = "no path",
                 .report = "expands {nodes} and finds no path",
                 .caption = "nothing is left to try: there is no path",
                 .answer = "There is no path.",
                 .race_summary = "No search found a path",
                 .precedence = 1},
    OutcomeWords{.name = "unsolvable",
                 .verdict = "unsolvable",
                 .brief = "no path",
                 .table_cell = "unsolvable",
                 .ends_with = "an unsolvable board",
                 .report = "finds the board unsolvable",
                 .caption = "this board cannot be solved: no move changes its parity",
                 .answer = "There is no path.",
                 .race_summary = "The board is unsolvable",
                 .precedence = 3},
    OutcomeWords{.name = "budget",
                 .verdict = "out of budget",
                 .brief = "budget",
                 .table_cell = "budget",
                 .ends_with = "its budget spent",
                 .report = "expands {nodes} and stops at its budget",
                 .caption = "the search stops at its budget of {steps}",
                 .answer = "The search stops at its budget.",
                 .race_summary = "No path found within the budget",
                 .precedence = 2},
    OutcomeWords{.name = "gave-up",
                 .verdict = "gave up",
                 .brief = "gave up",
                 .table_cell = "gave up",
                 .ends_with = "the search giving up",
                 .report = "expands {nodes} and gives up",
                 .caption = "the search gives up, though a path may still exist",
                 .answer = "The search gives up; a path may still exist.",
                 .race_summary = "Every search gave up; a path may still exist",
                 .precedence = 0},
    OutcomeWords{.name = "complete",
                 .verdict = "complete",
                 .brief = "done",
                 .table_cell = "complete",
                 .ends_with = "everything reached",
                 .report = "expands {nodes} and reaches all that it can",
                 .caption = "all that can be reached has been reached",
                 .answer = "The search reaches all that it can.",
                 .race_summary = "Everything within reach was searched",
                 .precedence = 4},
    OutcomeWords{.name = "negative-cycle",
                 .verdict = "negative cycle",
                 .brief = "cycle",
                 .table_cell = "negative cycle",
                 .ends_with = "a negative cycle",
                 .report = "expands {nodes} and finds a negative cycle",
                 .caption = "a cycle costs less than nothing, so no path through it is cheapest",
                 .answer = "There is a negative cycle.",
                 .race_summary = "There is a negative cycle",
                 .precedence = 5},
    OutcomeWords{.name = "illegal",
                 .verdict = "illegal",
                 .brief = "illegal",
                 .table_cell = "illegal",
                 .ends_with = "an illegal path",
                 .report = "expands {nodes} and gives an illegal path",
                 .caption = "the path that it gives is illegal",
                 .answer = "The path that it gives is illegal.",
                 .race_summary = "No search found a legal path",
                 .precedence = 2},
    OutcomeWords{.name = "stopped",
                 .verdict = "stops early",
                 .brief = "stops",
                 .table_cell = "stops early",
                 .ends_with = "an early stop",
                 .report = "expands {nodes} and stops early",
                 .caption = "the search stops here without a path",
                 .answer = "The search stops without a path.",
                 .race_summary = "No search found a path",
                 .precedence = 1},
};

constexpr const OutcomeWords& words_for(Outcome outcome) {
  return outcomes.at(static_cast<std::size_t>(outcome));
}

/// The `name` of each row, for reading one back.
inline constexpr auto outcome_names = [] {
  std::array<std::string_view, outcomes.size()> names;
  for (std::size_t row = 0; row < names.size(); ++row) {
    names[row] = outcomes[row].name;
  }
  return names;
}();

}  // namespace pathreel::trace
