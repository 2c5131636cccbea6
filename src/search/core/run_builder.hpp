#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "search/core/algorithm.hpp"
#include "search/core/run_counters.hpp"

namespace pathreel::search {

/// Makes the trace::Run of one entry: it times the search, and collects its totals and events.
class RunBuilder {
 public:
  explicit RunBuilder(const SearchSetup& setup);
  RunBuilder(const RunBuilder&) = delete;
  RunBuilder& operator=(const RunBuilder&) = delete;

  /// Fills in the run's method, and returns the algorithm's pseudocode, which a world may add to.
  Pseudocode describe();
  /// Without this the run is only counted.
  Recording& record(Pseudocode code, std::size_t likely_events = 0);
  /// Calls `search`, which returns whether it found a path, and fills in the outcome and totals.
  void carry_out(const std::function<bool()>& search);

  RunCounters counters;
  trace::Run run;

 private:
  [[nodiscard]] trace::Outcome outcome_without_path() const;

  const SearchSetup& setup_;
  std::optional<Recording> recording_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

/// Says in a result whether its path is optimal, if `best_cost` is known.
void judge_cost(trace::Result& result, std::optional<double> best_cost);

}  // namespace pathreel::search
