#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "analysis/stats/measure.hpp"
#include "analysis/study/cohort.hpp"

namespace pathreel::study {

/// The lineup's results on one world.
struct Trial {
  std::uint64_t number = 0;
  std::vector<trace::Run> runs;  ///< Without events or paths.
  stats::Scope scope = stats::Scope::any;
  std::string node_noun;
  std::string world;  ///< In a few words; only the cohort's first trial has it.
  Notices building;
  Notices pairing;
};

/// Searches every world on up to `threads` threads, and hands the trials over in order on the
/// calling thread. Only a bounded number are held at once. A fault names the world that it is in.
void run_trials(const Cohort& cohort, int threads, const std::function<void(const Trial&)>& take);

}  // namespace pathreel::study
