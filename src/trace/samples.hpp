#pragma once

#include <algorithm>
#include <cstdint>

#include "trace/trace.hpp"

namespace pathreel::trace {

/// The latest of a run's samples at or before `step`; null if there is none yet.
inline const Sample* latest_sample(const Run& run, std::int64_t step) {
  const auto later = std::partition_point(run.samples.begin(), run.samples.end(),
                                          [step](const Sample& s) { return s.step <= step; });
  return later == run.samples.begin() ? nullptr : &*(later - 1);
}

}  // namespace pathreel::trace
