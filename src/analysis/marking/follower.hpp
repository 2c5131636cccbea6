#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "analysis/marking/run_checker.hpp"

namespace pathreel::marking {

/// The first thing that a run does and its algorithm would not.
struct Mistake {
  std::int64_t step = 0;  ///< 0 for the world or the start; the last step for the path.
  std::string reason;
  bool operator==(const Mistake&) const = default;
};

/// An algorithm that can be marked with its ties left open. In the others, a choice among ties
/// changes which steps are legal later in ways that a list of expansions does not show: a jump's
/// direction, a line of sight, which side goes next.
struct CheckerRow {
  std::string_view algorithm;
  Priority priority;
  bool deepening = false;
};

std::span<const CheckerRow> checker_rows();
/// Null if the algorithm has none.
const CheckerRow* find_checker(std::string_view algorithm);

/// What following a run to its end, or to its first mistake, has shown.
struct Followed {
  std::optional<Mistake> mistake;
  trace::Node node = trace::no_node;  ///< Of the event that was wrong, as the run numbers it.
  bool in_path = false;               ///< Every step was right, and the path is not.
  std::set<Variant> variants;
  Habits habits;  ///< Under which the run got furthest.
};

/// The habits that the settings of the rules ask for.
Habits habits_of(const MoveRules& rules);

/// Checks the run's steps, and then `result`. With lenient habits, it tries each sound variant.
Followed follow(const CheckerRow& row, MoveRules& rules, Habits habits, const trace::Run& run,
                const trace::Result& result);

/// Follows "it": "tests for the goal on a push".
std::string_view variant_words(Variant variant);

}  // namespace pathreel::marking
