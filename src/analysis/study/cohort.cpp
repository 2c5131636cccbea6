#include "analysis/study/cohort.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include "analysis/stats/figure_text.hpp"
#include "base/interrupt.hpp"
#include "base/parallel.hpp"

namespace pathreel::study {
namespace {

// A wave is searched in parallel and then handed over. It grows until it lasts long enough for
// the wait at its end not to matter, which still lets a progress bar move.
constexpr std::uint64_t largest_wave = 2048;
constexpr std::chrono::milliseconds long_wave{200};

Trial search_world(const Cohort& cohort, std::uint64_t number) {
  Trial trial{number};
  const trace::SharedWorld world = cohort.build(number, trial.build_notices);
  search::check_lineup(cohort.lineup, *world, trial.lineup_notices);
  trial.runs = search::run_lineup(cohort.lineup, *world, {.record = false, .threads = 1});
  for (trace::Run& run : trial.runs) {
    run.result.path = std::vector<trace::Node>();
    run.method.pseudocode = std::vector<std::string>();
  }
  trial.scope = stats::scope_of(*world);
  trial.node_noun = world->node_noun();
  if (number == cohort.numbers.first) {
    trial.world = world->summary();
  }
  return trial;
}

Trial run_trial(const Cohort& cohort, std::uint64_t number) {
  check_interrupt();
  try {
    return search_world(cohort, number);
  } catch (const InputError& error) {
    if (number == cohort.numbers.first) {
      throw;
    }
    std::vector<Diagnostic> faults = error.diagnostics();
    for (Diagnostic& fault : faults) {
      fault.message = fmt::format("with {} {}, {}", cohort.noun(), number, fault.message);
    }
    throw InputError(std::move(faults));
  }
}

}  // namespace

stats::Origin Cohort::origin_of(std::uint64_t number) const {
  stats::Origin one = origin;
  if (unit == Unit::seed) {
    one.seed = number;
  } else {
    one.swept.emplace_back(row_key, std::to_string(number));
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
    if (auto list = problem.world->listed_worlds(problem.seed)) {
      cohorts.push_back({std::move(own),
                         problem.lineup,
                         Unit::row,
                         {1, list->rows},
                         std::move(list->build),
                         std::move(list->row_key)});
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

void run_trials(const Cohort& cohort, int threads, const std::function<void(const Trial&)>& take) {
  const std::uint64_t count = cohort.numbers.count();
  std::uint64_t wave = 4 * static_cast<std::uint64_t>(std::max(threads, 1));
  std::vector<Trial> trials;
  for (std::uint64_t done = 0; done < count; done += trials.size()) {
    const auto began = std::chrono::steady_clock::now();
    trials.resize(std::min(wave, count - done));
    parallel_for(trials.size(), threads, [&](std::size_t i) {
      trials[i] = run_trial(cohort, cohort.numbers.first + done + i);
    });
    for (const Trial& trial : trials) {
      take(trial);
    }
    if (wave < largest_wave && std::chrono::steady_clock::now() - began < long_wave) {
      wave *= 2;
    }
  }
}

}  // namespace pathreel::study
