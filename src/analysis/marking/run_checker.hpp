#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "search/core/move_rules.hpp"

namespace pathreel::marking {

using search::MoveRules;

/// What is wrong with a step; empty if nothing is.
using Objection = std::optional<std::string>;

/// A way in which sound textbook versions of one algorithm differ.
enum class Variant : std::uint8_t {
  tests_on_push,
  tests_on_pop,
  omits_goal,
  passes_goal,
  marks_on_push,
  marks_on_pop,
  repeats,
  reopens,
  skips_reached,
  skips_own_path,
  skips_parent,
  skips_nothing,
};

/// Which children iterative deepening leaves out.
enum class Skipping : std::uint8_t { reached, own_path, parent, nothing };

/// How a search goes about its work, beyond the costs and moves of its world.
struct Habits {
  bool test_on_push = false;
  bool mark_on_pop = false;
  bool reopen = false;
  bool recursive = false;
  Skipping skipping = Skipping::reached;
  bool improves = true;  ///< A waiting node takes a cheaper way that is found later.
  bool figures = true;   ///< The g and h that the run states are checked.
  bool lenient = false;  ///< Variants that change no later step pass.
};

/// Follows someone's run, keeping the state that their algorithm must have by now.
/// Once it has found something wrong, that state no longer holds.
class RunChecker {
 public:
  RunChecker() = default;
  virtual ~RunChecker() = default;
  RunChecker(const RunChecker&) = delete;
  RunChecker& operator=(const RunChecker&) = delete;

  virtual Objection expand(const trace::Event& event, std::int64_t step) = 0;
  /// Pushes are optional, so the state never depends on them.
  virtual Objection push(const trace::Event& event) = 0;
  /// Checks that the run may end here. An objection says what is left to do.
  virtual Objection stop() = 0;
  [[nodiscard]] virtual bool reached_goal() const = 0;
  /// Checks that a legal route from start to goal is the one that this search found.
  virtual Objection check_route(const std::vector<trace::Node>& route) = 0;

  /// What leniency has let pass so far.
  std::set<Variant> variants;
};

/// What a search that keeps a frontier takes from it first.
enum class Priority : std::uint8_t { depth, newest, g, h, f };

/// Whether g is the depth, whatever the moves cost.
constexpr bool counts_moves(Priority priority) { return priority <= Priority::newest; }

/// The rules must outlive a checker.
std::unique_ptr<RunChecker> frontier_checker(MoveRules& rules, Priority priority, Habits habits);

/// With `informed` the bound is on f, and otherwise on depth.
std::unique_ptr<RunChecker> deepening_checker(MoveRules& rules, bool informed, Habits habits);

/// A right run with every event, which expands what `theirs` does for as long as that is right.
/// It has no method, and its path lists the nodes of `rules`.
trace::Run corrected_run(MoveRules& rules, Priority priority, Habits habits,
                         const trace::Run& theirs, std::int64_t most_steps);

/// Checks the outcome, path, moves and cost of a run that has ended where it may.
Objection check_result(RunChecker& checker, MoveRules& rules, const trace::Result& result);

/// Checks the g or h that an event states, if it states one.
Objection check_stated_cost(const MoveRules& rules, trace::Node node, std::string_view letter,
                            trace::Cost stated, trace::Cost right);

}  // namespace pathreel::marking
