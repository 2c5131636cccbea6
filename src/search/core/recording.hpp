#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "search/core/counts.hpp"
#include "search/core/pseudocode.hpp"
#include "search/core/tallies.hpp"
#include "trace/trace.hpp"

namespace pathreel::search {

/// Past this many events a run goes on as samples, whatever its `record`.
inline constexpr std::size_t max_recorded_events = 48'000'000;
inline constexpr std::size_t max_samples = 400;

/// Keeps a run's events up to its `record` limit, and samples of its totals after that.
class Recording {
 public:
  struct Limits {
    std::int64_t steps = 0;      ///< Kept in full.
    std::int64_t last_step = 0;  ///< The budget.
    std::size_t likely_events = 0;
  };

  /// Writes into `run`, which must outlive it, as must `counts`.
  Recording(trace::Run& run, const Counts& counts, Pseudocode code, Limits limits);

  /// For a puzzle: how to get the board of a node that an event has just named.
  void take_boards_from(std::function<trace::Board(Node)> board_of);

  [[nodiscard]] const Pseudocode& code() const { return code_; }

  void add(EventKind kind, std::uint8_t line, const Arrival& at) {
    if (!keeping_ || (run_.events.size() == run_.events.capacity() && !make_room())) {
      return;
    }
    run_.events.push_back({kind, at.side, line, at.node, at.parent, at.g, at.h});
    if (board_of_ && at.node != no_node && at.node >= run_.boards.size()) {
      keep_boards(at.node);
    }
  }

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
    if (tallies_) {
      const auto depth = static_cast<int>(at.g / unit_cost);
      tallies_->add(depth, depth + static_cast<int>(std::max<Cost>(at.h, 0) / unit_cost));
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
  void keep_boards(Node last);
  void open_sample();
  void close_sample();

  trace::Run& run_;
  const Counts& counts_;
  Pseudocode code_;
  Limits limits_;
  bool keeping_ = true;
  std::function<trace::Board(Node)> board_of_;
  std::optional<Tallies> tallies_;

  Arrival latest_;  ///< The last expansion that was not kept.
  bool sample_open_ = false;
  std::int64_t next_sample_ = 0;
  std::int64_t stride_ = 1;
  std::vector<trace::Board> sampled_boards_;
};

}  // namespace pathreel::search
