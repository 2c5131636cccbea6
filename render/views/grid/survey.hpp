#pragma once

#include <cstdint>
#include <vector>

#include "paint/scene_context.hpp"

namespace pathreel::paint::grids {

/// What a run's events hold, found in one pass.
struct Survey {
  bool pushes = false;
  bool cuts = false;
  bool scans = false;
  bool sights = false;
  bool walks = false;
  bool meets = false;
  bool parents = false;
  bool fractions = false;  ///< Some g or h is not a whole number.
  std::int64_t steps = 0;
  std::int64_t fresh_starts = 0;  ///< Iterations, legs and plans that forget what was known.
  std::int64_t repairs = 0;
  trace::Cost most_g = trace::unknown_cost;
  trace::Cost most_h = trace::unknown_cost;
};

/// An empty survey for no run.
Survey survey_of(const trace::Run* run);

}  // namespace pathreel::paint::grids
