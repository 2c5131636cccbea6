#include "study/cohort.hpp"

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

Cohort seed_cohort(stats::Origin origin, const scenario::ProblemSpec& problem, Range seeds) {
  std::erase_if(origin.swept, [](const auto& pair) { return pair.first == "seed"; });
  return {std::move(origin), problem.lineup, Unit::seed, seeds,
          [world = problem.world](std::uint64_t seed, Notices& notices) {
            return world->build(seed, false, notices);
          }};
}

std::vector<Cohort> scene_cohorts(const std::string& name, const scenario::StudySpec& spec) {
  std::vector<Cohort> cohorts;
  for (std::size_t i = 0; i < spec.problems.size(); ++i) {
    stats::Origin origin{name};
    if (!spec.swept_key.empty()) {
      origin.swept.emplace_back(spec.swept_key, spec.swept_values[i]);
    }
    cohorts.push_back(
        seed_cohort(std::move(origin), spec.problems[i], {spec.first_seed, spec.last_seed}));
  }
  return cohorts;
}

}  // namespace pathreel::study
