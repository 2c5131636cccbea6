#include "analysis/study/cohort.hpp"

#include <algorithm>

#include "analysis/stats/figure_text.hpp"

namespace pathreel::study {

stats::Origin Cohort::origin_of(std::uint64_t number) const {
  stats::Origin one = origin;
  if (unit == Unit::seed) {
    one.seed = number;
  } else {
    one.swept.emplace_back("grid.row", std::to_string(number));
  }
  return one;
}

std::string Cohort::title_of(std::uint64_t number) const {
  return stats::dotted({noun() + (" " + std::to_string(number)), stats::swept_text(origin.swept)});
}

std::vector<Cohort> cohorts_of(const stats::Origin& origin, const scenario::StudySpec& spec) {
  std::vector<Cohort> cohorts;
  for (std::size_t i = 0; i < spec.problems.size(); ++i) {
    const scenario::ProblemSpec& problem = spec.problems[i];
    stats::Origin own = origin;
    if (!spec.swept_key.empty()) {
      own.swept.emplace_back(spec.swept_key, spec.swept_values[i]);
    }
    if (std::optional<Cohort> rows = scen_cohort(own, problem)) {
      cohorts.push_back(std::move(*rows));
      continue;
    }
    cohorts.push_back({std::move(own),
                       problem.lineup,
                       Unit::seed,
                       {spec.first_seed, spec.last_seed},
                       [world = problem.world](std::uint64_t seed, Notices& notices) {
                         return world->build(seed, false, notices);
                       }});
  }
  return cohorts;
}

void check_variety(const Cohort& cohort, Notices& notices) {
  constexpr std::uint64_t sample = 16;
  if (cohort.unit != Unit::seed || cohort.numbers.count() < 2) {
    return;
  }
  Notices unheard;
  const trace::SharedWorld first = cohort.build(cohort.numbers.first, unheard);
  for (std::uint64_t i = 1; i < std::min(sample, cohort.numbers.count()); ++i) {
    if (*cohort.build(cohort.numbers.first + i, unheard) != *first) {
      return;
    }
  }
  notices.warn(
      "the seeds give the same world, so nothing varies; use a generator, a shuffled puzzle or a "
      ".scen file");
}

}  // namespace pathreel::study
