#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "search/core/algorithm.hpp"
#include "search/core/move_rules.hpp"
#include "trace/trace.hpp"

// What another program says of its path is never believed: the path is checked and priced here.
namespace pathreel::search {

/// Why a route from `MoveRules::route` is no way from the start to the goal; empty if it is one.
std::optional<std::string> path_fault(MoveRules& rules, const Route& route, bool any_angle = false);
/// The same for the path that a run claims, if it claims one. It needs no search.
std::optional<std::string> claimed_path_fault(const trace::Run& run, const trace::World& world);

/// Judges paths on one world, which must outlive it. Safe to use from several threads.
class PathJudge {
 public:
  /// Searches the world once, for its optimum.
  explicit PathJudge(const trace::World& world);

  /// The result of that search. It has a `best_cost` if the optimum is known.
  [[nodiscard]] const trace::Result& best() const { return best_; }
  /// The entry that made it.
  [[nodiscard]] const Entry& entry() const { return entry_; }
  /// The rules of the world, at true costs. The run must outlive them.
  [[nodiscard]] std::unique_ptr<MoveRules> rules_for(const trace::Run& run) const;
  /// The run's result with pathreel's own figures and verdict. An illegal path has the outcome
  /// `illegal`, and "no path" where there is one has the outcome `stopped`.
  [[nodiscard]] trace::Result judged(const trace::Run& run) const;

 private:
  const trace::World* world_;
  Entry entry_;
  trace::Result best_;
};

/// Replaces the result of each run by `PathJudge::judged`.
void judge_runs(std::span<trace::Run> runs, const trace::World& world);

}  // namespace pathreel::search
