#include "analysis/study/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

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
  const trace::SharedWorld world = cohort.build(number, trial.building);
  search::check_lineup(cohort.lineup, *world, trial.pairing);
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
