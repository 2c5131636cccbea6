#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "trace/trace.hpp"

namespace pathreel::trace {

/// What a run's recorded events hold, found in one pass.
struct RunSummary {
  /// For each recorded step from 0, how many events have happened when it is over.
  ///
  /// Step 0 ends before the first expansion. A later step ends before the next expansion,
  /// iteration, pass, plan or turn; the last one ends before the late events, if there are any.
  std::vector<std::uint32_t> step_ends{0};
  std::vector<Cost> bounds;  ///< The bound of each iteration.
  bool pushes = false;
  bool cuts = false;
  bool scans = false;
  bool sights = false;
  bool walks = false;  ///< An agent moves or waits.
  bool meets = false;
  bool discards = false;
  bool parents = false;    ///< Some node names its parent.
  bool fractions = false;  ///< Some g or h is not a whole number.
  std::int64_t steps = 0;
  std::int64_t fresh_starts = 0;  ///< Iterations, legs and plans that forget what was known.
  std::int64_t repairs = 0;
  std::int64_t passes = 0;
  Cost most_g = unknown_cost;
  Cost most_h = unknown_cost;
};

RunSummary summarise(const Run& run);

/// Summarises each run when it is first asked for, so that the timeline and every painter share
/// one pass. The runs must outlive it, and one thread uses it at a time.
class RunSummaries {
 public:
  /// An empty summary for null, which stands for a world that is shown without a run.
  [[nodiscard]] const RunSummary& of(const Run* run) const;

 private:
  mutable std::map<const Run*, RunSummary> known_;
};

}  // namespace pathreel::trace
