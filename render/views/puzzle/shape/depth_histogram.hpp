#pragma once

#include <cstdint>
#include <vector>

#include "paint/scene_context.hpp"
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
class DepthHistogram {
 public:
  explicit DepthHistogram(const trace::Run& run);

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

/// Values from `low` up to but without `high`.
struct Span {
  int low = 0;
  int high = 1;
  [[nodiscard]] int length() const { return high - low; }
};

/// A chart's axes and colours. A scene's charts share the colours, and the axes too unless another
/// run's would crush this one's.
struct DepthScale {
  Span depths;
  Span estimates;
  int decades = 1;  ///< Counts run from 1 to ten to this power.

  /// From 0 to 1, by its logarithm.
  [[nodiscard]] double share(std::int64_t count) const;
};

DepthScale depth_scale(const SceneContext& context, const DepthHistogram& own);

/// The flat colours of counts, from few to many.
std::vector<Color> count_colors(const style::Theme& theme);

}  // namespace pathreel::paint::puzzles
