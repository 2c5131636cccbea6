#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "search/core/recording.hpp"
#include "trace/trace.hpp"
#include "worlds/puzzle/search/puzzle_space.hpp"

namespace pathreel::search {

/// Counts a puzzle's expansions by depth and f, in constant memory. Once either passes
/// `bins`, its values are rounded down to a multiple of a power of two.
class Tallies {
 public:
  static constexpr int bins = 128;

  void add(int depth, int f) {
    while ((depth >> depth_shift_) >= bins || (f >> f_shift_) >= bins) {
      coarsen((depth >> depth_shift_) >= bins ? 1 : 0, (f >> f_shift_) >= bins ? 1 : 0);
    }
    rows_ = std::max(rows_, (depth >> depth_shift_) + 1);
    ++counts_[(depth >> depth_shift_) * bins + (f >> f_shift_)];
  }

  /// By depth, then f, without zeros.
  [[nodiscard]] std::vector<trace::Tally> list() const;

 private:
  void coarsen(int depth_bits, int f_bits);

  std::vector<std::int64_t> counts_ = std::vector<std::int64_t>(std::size_t{bins} * bins);
  int rows_ = 0;
  int depth_shift_ = 0;
  int f_shift_ = 0;
};

/// Adds to a puzzle's recording the board of each node, and the tallies of each sample.
class BoardLog : public NodeLog {
 public:
  BoardLog(const PuzzleSpace& space, trace::Run& run) : space_(&space), run_(&run) {}

  void add_nodes(Node last) override;
  void add_steps(std::span<const StepCosts> steps) override;
  void add_sample(trace::Sample& sample) override;
  void finish() override;

 private:
  const PuzzleSpace* space_;
  trace::Run* run_;
  Tallies tallies_;
  std::map<std::int64_t, trace::Board> sampled_;  ///< By step.
};

}  // namespace pathreel::search
