#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "search/core/pseudocode.hpp"
#include "trace/trace.hpp"

namespace pathreel::search {

/// Past this many events a run goes on as samples, whatever its `record`.
inline constexpr std::size_t max_recorded_events = 48'000'000;
inline constexpr std::size_t max_samples = 400;

/// The running totals of one run.
struct RunTotals {
  std::int64_t expanded = 0;
  std::int64_t generated = 0;
  std::int64_t frontier = 0;
  std::int64_t peak_frontier = 0;
  std::int64_t held = 0;  ///< Nodes in memory.
  std::int64_t peak_held = 0;
  std::int64_t plans = 0;
  std::int64_t iteration = 0;
  trace::Cost bound = trace::unknown_cost;
  bool gave_up = false;  ///< The latest plan left something untried.
};

/// The figures of one expansion.
struct StepCosts {
  Cost g;
  Cost h;
};

/// Stores what the nodes of a run are, for a world whose nodes come to be as it is searched.
class NodeLog {
 public:
  virtual ~NodeLog() = default;
  /// An event has just named `last`, the highest node so far.
  virtual void add_nodes(Node last) = 0;
  /// Gets every expansion, in batches, so that a step does not pay for a call.
  virtual void add_steps(std::span<const StepCosts> steps) = 0;
  /// The sample's step is the last one added.
  virtual void add_sample(trace::Sample& sample) = 0;
  virtual void finish() = 0;
};

/// Keeps a run's events up to its `record` limit, and samples of its totals after that.
class Recording {
 public:
  struct Limits {
    std::int64_t steps = 0;      ///< Kept in full.
    std::int64_t last_step = 0;  ///< The budget.
    std::size_t likely_events = 0;
  };

  /// Writes into `run`, which must outlive it, as must `counts`.
  Recording(trace::Run& run, const RunTotals& counts, Pseudocode code, Limits limits);

  /// The log must last until `finish`.
  void use_log(NodeLog& log) { log_ = &log; }

  [[nodiscard]] const Pseudocode& code() const { return code_; }

  void add(EventKind kind, std::uint8_t line, const Arrival& at) {
    if (!keeping_ || (run_.events.size() == run_.events.capacity() && !make_room())) {
      return;
    }
    run_.events.push_back({kind, at.side, line, at.node, at.parent, at.g, at.h});
    if (log_ != nullptr && at.node != no_node && at.node >= logged_nodes_) {
      log_->add_nodes(at.node);
      logged_nodes_ = at.node + 1;
    }
  }

  /// Adds something that the agent or the world did, which is kept past the limit too.
  void add_to_journey(EventKind kind, const Arrival& at);
  /// Whether a line may hold a node twice, so that a child's parent does not tell where it ends.
  [[nodiscard]] bool marks_returns() const { return run_.method.prune == trace::Prune::none; }

  /// Call when the step's own work is over, before the counts change for the next.
  void end_step() {
    if (sample_open_) {
      close_sample();
    }
  }

  /// Call once the counts include the step.
  void begin_step(const Arrival& at) {
    keeping_ = keeping_ && counts_.expanded <= limits_.steps;
    add(EventKind::expand, code_.line(EventKind::expand), at);
    if (log_ != nullptr) {
      batch_[batch_size_++] = {at.g, at.h};
      if (batch_size_ == batch_.size()) {
        log_batch();
      }
    }
    if (!keeping_) {
      latest_ = at;
      if (counts_.expanded >= next_sample_ || counts_.expanded == limits_.last_step) {
        open_sample();
      }
    }
  }

  void finish();

 private:
  bool make_room();
  void log_batch();
  void open_sample();
  void close_sample();

  trace::Run& run_;
  const RunTotals& counts_;
  Pseudocode code_;
  Limits limits_;
  bool keeping_ = true;

  NodeLog* log_ = nullptr;
  Node logged_nodes_ = 0;
  std::array<StepCosts, 256> batch_{};
  std::size_t batch_size_ = 0;

  Arrival latest_;  ///< The last expansion that was not kept.
  bool sample_open_ = false;
  std::int64_t next_sample_ = 0;
  std::int64_t stride_ = 1;
};

}  // namespace pathreel::search
