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

/// An outcome in the words of the terminal and of files. Those of pictures are in the catalogues,
/// under `outcome.NAME`.
struct OutcomeWords {
  std::string_view name;        ///< In a trace, in JSON and in CSV.
  std::string_view table_cell;  ///< In a table on the terminal.
  std::string_view ends_with;   ///< Completes "the run ends with".
  /// A race in which nobody found a path is summed up by its outcome of highest precedence.
  int precedence = 0;
};

/// In the order of `Outcome`.
inline constexpr auto outcomes = std::to_array<OutcomeWords>({
    {"found", "found", "a path", 0},
    {"no-path", "no path", "no path", 1},
    {"unsolvable", "unsolvable", "an unsolvable board", 3},
    {"budget", "budget", "its budget spent", 2},
    {"gave-up", "gave up", "the search giving up", 0},
    {"complete", "complete", "everything reached", 4},
    {"negative-cycle", "negative cycle", "a negative cycle", 5},
    {"illegal", "illegal", "an illegal path", 2},
    {"stopped", "stops early", "an early stop", 1},
});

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
