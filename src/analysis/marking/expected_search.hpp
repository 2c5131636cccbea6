#pragma once

#include <cstdint>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "analysis/marking/run_checker.hpp"

namespace pathreel::marking {

/// The state that BFS, DFS, Dijkstra, greedy search or A* must have after some expansions.
/// Whichever way ties fall, those fix the frontier and every g in it.
class ExpectedSearch {
 public:
  struct NodeState {
    trace::Cost g = trace::infinite_cost;
    trace::Cost key = 0;
    trace::Node parent = trace::no_node;
    std::int64_t expanded_at = 0;
    bool waiting = false;
    /// How often a program that pushes every neighbour could still pop it.
    std::int64_t copies = 0;
  };
  /// Keys with their nodes, the next one out first.
  using Waiting = std::set<std::pair<trace::Cost, trace::Node>>;

  /// The rules must outlive it. Its events are added to `log`, unless that is null.
  ExpectedSearch(MoveRules& rules, Priority priority, Habits habits,
                 std::vector<trace::Event>* log);

  /// Takes a waiting node out of the frontier.
  void take(trace::Node node, std::int64_t step);
  /// Offers the frontier the neighbours of the node that was taken last.
  void relax();
  /// Expands a copy of a node that is done with, which changes nothing but the count of copies.
  void repeat(trace::Node node);

  [[nodiscard]] NodeState state(trace::Node node) const;
  [[nodiscard]] const Waiting& frontier() const { return frontier_; }
  /// `no_node` before the first step.
  [[nodiscard]] trace::Node current() const { return current_; }
  /// The goal that was pushed last; `no_node` if none was.
  [[nodiscard]] trace::Node pushed_goal() const { return goal_; }
  /// Whether nothing in the frontier goes before this node of it.
  [[nodiscard]] bool goes_first(trace::Node node) const;
  /// What a move adds to g, which in BFS and DFS is the depth.
  [[nodiscard]] trace::Cost counted_cost(trace::Cost cost) const;
  /// From the start, by parents.
  [[nodiscard]] std::vector<trace::Node> route_to(trace::Node node) const;

  /// How far floating point and billionths can disagree on two sums that are really equal.
  static trace::Cost slack(trace::Cost sum) { return 100 + sum / 1'000'000'000; }

 private:
  [[nodiscard]] trace::Cost key_of(trace::Node node, trace::Cost g) const;
  void arrive(trace::Node node, trace::Node parent, trace::Cost g);
  void record(trace::EventKind kind, trace::Node node);

  MoveRules* rules_;
  Priority priority_;
  Habits habits_;
  std::vector<trace::Event>* log_;
  std::unordered_map<trace::Node, NodeState> nodes_;
  Waiting frontier_;
  trace::Node current_ = trace::no_node;
  std::int64_t step_ = 0;
  trace::Node goal_ = trace::no_node;
};

}  // namespace pathreel::marking
