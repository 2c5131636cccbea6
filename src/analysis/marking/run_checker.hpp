#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "search/core/move_rules.hpp"

namespace pathreel::marking {

using search::MoveRules;

/// What is wrong with a step; empty if nothing is.
using Objection = std::optional<std::string>;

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
  /// Checks that the run may end here.
  virtual Objection stop() = 0;
  [[nodiscard]] virtual bool reached_goal() const = 0;
  /// Checks that a legal route from start to goal is the one that this search found.
  virtual Objection check_route(const std::vector<trace::Node>& route) = 0;
};

/// What a search that keeps a frontier takes from it first.
enum class Priority : std::uint8_t { depth, newest, g, h, f };

/// The rules must outlive a checker.
std::unique_ptr<RunChecker> frontier_checker(MoveRules& rules, Priority priority);

/// With `informed` the bound is on f, and otherwise on depth.
std::unique_ptr<RunChecker> deepening_checker(MoveRules& rules, bool informed);

/// Checks the outcome, path, moves and cost of a run that has ended where it may.
Objection check_result(RunChecker& checker, MoveRules& rules, const trace::Result& result);

/// Checks the g or h that an event states, if it states one.
Objection check_stated_cost(const MoveRules& rules, trace::Node node, char letter,
                            trace::Cost stated, trace::Cost right);

}  // namespace pathreel::marking
