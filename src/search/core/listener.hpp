#pragma once

#include <algorithm>
#include <cstdint>

#include "search/core/run_counters.hpp"

namespace pathreel::search {

/// An algorithm reports each thing that it does here; trace/event.hpp says what the events mean.
/// Whether they are recorded is settled at compile time, so a run that is only counted is fast.
template <bool records>
class Listener {
 public:
  explicit Listener(RunCounters& counters) : counters_(&counters) {}

  static constexpr bool is_recording = records;

  void push(const Arrival& at) {
    ++counts().generated;
    hold(counts().held + 1);
    set_frontier(counts().frontier + 1);
    emit_push(at);
  }
  void improve(const Arrival& at) { emit(EventKind::improve, at); }
  void reopen(const Arrival& at) {
    set_frontier(counts().frontier + 1);
    emit(EventKind::reopen, at);
  }
  /// Throws OutOfBudget if the budget allows no further step.
  void expand(const Arrival& at) {
    counters_->ask_for_step(at);
    end_step();
    --counts().frontier;
    begin_step(at);
  }
  /// Expands a node that is not in the frontier.
  void revisit(const Arrival& at) {
    counters_->ask_for_step(at);
    end_step();
    begin_step(at);
  }

  void discard(const Arrival& at) { emit(EventKind::discard, at); }
  /// A child is not made, because it would lie beyond the depth limit.
  void too_deep(const Arrival& at) { emit(EventKind::cut, at); }
  /// The search ends with something left untried.
  void give_up() { counts().gave_up = true; }
  void pass(std::int64_t number) {
    end_step();
    emit(EventKind::pass, {no_node, no_node, number * unit_cost});
  }
  void drop(Node node) {
    --counts().frontier;
    emit(EventKind::drop, {node, no_node, unknown_cost});
  }
  void rekey(const Arrival& at) {
    if constexpr (records) {
      recording().add(EventKind::improve, recording().code().rekey_line(), at);
    }
  }
  void meet(Node node, Cost total, Side side) {
    emit(EventKind::meet, {node, no_node, total, unknown_cost, side});
  }
  void scan(Node from, Node to) { emit(EventKind::scan, {to, from, unknown_cost}); }
  void look(Node from, Node to, bool clear) {
    emit(clear ? EventKind::sight : EventKind::blocked, {to, from, unknown_cost});
  }

  void iteration(Cost bound) {
    end_step();
    counts().generated += counts().iteration == 0 ? 1 : 0;  // The start counts once.
    ++counts().iteration;
    counts().bound = bound;
    emit(EventKind::iteration, {no_node, no_node, bound});
  }
  /// Counts the start of a search that tries one path at a time, and has no iterations.
  void begin_descent() { ++counts().generated; }
  /// Such a search adds a node to its path, which is then `length` nodes long.
  void extend(const Arrival& at, std::int64_t length) {
    counts().generated += length > 1 ? 1 : 0;
    set_frontier(length);
    emit_push(at);
  }
  /// It adds a node to its path, and expands it.
  void enter(const Arrival& at, std::int64_t length) {
    counters_->ask_for_step(at);
    extend(at, length);
    end_step();
    begin_step(at);
  }
  /// It returns from the last node of its path.
  void leave(Node node) {
    if constexpr (records) {
      if (recording().marks_returns()) {
        emit(EventKind::drop, {node, no_node, unknown_cost});
      }
    }
  }
  /// Iterative deepening turns back from a child of a path that is `length` nodes long.
  void cut(const Arrival& at, std::int64_t length) {
    ++counts().generated;
    if constexpr (records) {
      counts().frontier = length;
    }
    emit(EventKind::cut, at);
  }
  void hold(std::int64_t nodes) {
    counts().held = nodes;
    counts().peak_held = std::max(counts().peak_held, nodes);
  }

 private:
  RunTotals& counts() { return counters_->counts; }
  Recording& recording() { return *counters_->recording; }

  void set_frontier(std::int64_t size) {
    counts().frontier = size;
    counts().peak_frontier = std::max(counts().peak_frontier, size);
  }
  void emit(EventKind kind, const Arrival& at) {
    if constexpr (records) {
      recording().add(kind, recording().code().line(kind), at);
    }
  }
  void emit_push(const Arrival& at) {
    if constexpr (records) {
      const Pseudocode& code = recording().code();
      recording().add(EventKind::push,
                      at.parent == no_node ? code.start_line() : code.line(EventKind::push), at);
    }
  }
  void end_step() {
    if constexpr (records) {
      recording().end_step();
    }
  }
  void begin_step(const Arrival& at) {
    ++counts().expanded;
    if constexpr (records) {
      recording().begin_step(at);
    }
  }

  RunCounters* counters_;
};

}  // namespace pathreel::search
