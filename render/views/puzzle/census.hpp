#pragma once

#include <cstdint>
#include <vector>

#include "trace/trace.hpp"

namespace pathreel::paint::puzzles {

/// Whole numbers from `first` on, in bins of `step`.
struct Bins {
  int first = 0;
  int step = 1;
  int count = 1;

  [[nodiscard]] int end() const { return first + step * count; }
  [[nodiscard]] int value(int bin) const { return first + step * bin; }
  /// A value beyond the bins falls in the nearest.
  [[nodiscard]] int bin(std::int64_t value) const;
};

/// Counts a run's expansions by depth and by g + h, at any position. The run must outlive it.
class Census {
 public:
  explicit Census(const trace::Run& run);

  [[nodiscard]] const Bins& depths() const { return depths_; }
  /// One bin for a search without a heuristic.
  [[nodiscard]] const Bins& estimates() const { return estimates_; }
  /// The largest count at the end of the run; 0 if the trace gives no depths.
  [[nodiscard]] std::int64_t fullest() const { return fullest_; }

  /// `sample` gives the counts instead, unless it is null.
  void seek(std::size_t events, const trace::Sample* sample);
  [[nodiscard]] std::int64_t count(int depth_bin, int estimate_bin) const {
    return counts_[depth_bin * estimates_.count + estimate_bin];
  }
  /// The bound of the iteration in hand, or unknown.
  [[nodiscard]] trace::Cost bound() const { return bound_; }

 private:
  void add(const trace::Tally& tally);

  const trace::Run* run_;
  Bins depths_;
  Bins estimates_;
  std::int64_t fullest_ = 0;
  std::vector<std::int64_t> counts_;
  std::size_t events_ = 0;
  const trace::Sample* sample_ = nullptr;
  trace::Cost bound_ = trace::unknown_cost;
};

}  // namespace pathreel::paint::puzzles
