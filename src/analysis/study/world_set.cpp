#include "analysis/study/world_set.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include "analysis/stats/figure_text.hpp"
#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "language/phrase.hpp"

namespace pathreel::study {
namespace {

// A wave is searched in parallel and then handed over. It grows until it lasts long enough for
// the wait at its end not to matter, which still lets a progress bar move.
constexpr std::uint64_t largest_wave = 2048;
constexpr std::chrono::milliseconds long_wave{200};

Trial search_world(const WorldSet& world_set, std::uint64_t number) {
  Trial trial{number};
  const trace::SharedWorld world = world_set.build(number, trial.build_notices);
  search::check_lineup(world_set.lineup, *world, trial.lineup_notices);
  trial.runs = search::run_lineup(world_set.lineup, *world, {.record = false, .threads = 1});
  for (trace::Run& run : trial.runs) {
    run.result.path = std::vector<trace::Node>();
    run.method.pseudocode = std::vector<std::string>();
  }
  trial.scope = stats::scope_of(*world);
  trial.credit = world->traits().credit;
  trial.node_noun = world->node_noun();
  if (number == world_set.numbers.first) {
    trial.world = world->summary();
  }
  return trial;
}

Trial run_trial(const WorldSet& world_set, std::uint64_t number) {
  check_interrupt();
  try {
    return search_world(world_set, number);
  } catch (const InputError& error) {
    if (number == world_set.numbers.first) {
      throw;
    }
    std::vector<Diagnostic> faults = error.diagnostics();
    for (Diagnostic& fault : faults) {
      fault.message = fmt::format("with {} {}, {}", world_set.noun(), number, fault.message);
    }
    throw InputError(std::move(faults));
  }
}

/// By the first few seeds.
bool seeds_give_one_world(const WorldSet& world_set) {
  constexpr std::uint64_t sample = 16;
  if (world_set.numbering != Numbering::seed || world_set.numbers.count() < 2) {
    return false;
  }
  Notices unheard;
  const trace::SharedWorld first = world_set.build(world_set.numbers.first, unheard);
  for (std::uint64_t i = 1; i < std::min(sample, world_set.numbers.count()); ++i) {
    if (*world_set.build(world_set.numbers.first + i, unheard) != *first) {
      return false;
    }
  }
  return true;
}

bool has_generator(const scenario::ProblemSpec& problem, std::uint64_t seed) {
  Notices unheard;
  const trace::SharedWorld world = problem.world->build(seed, false, unheard);
  return problem.world->resolved(*world, false).find("generator") != nullptr;
}

}  // namespace

stats::Origin WorldSet::origin_of(std::uint64_t number) const {
  stats::Origin one = origin;
  if (numbering == Numbering::seed) {
    one.seed = number;
  } else {
    one.swept.emplace_back(row_key, std::to_string(number));
  }
  return one;
}

std::string WorldSet::title_of(std::uint64_t number) const {
  return stats::dotted({phrase("study.one", {{"noun", noun()}, {"number", std::to_string(number)}}),
                        stats::swept_text(origin.swept)});
}

std::vector<WorldSet> world_sets_of(const stats::Origin& origin, const scenario::StudySpec& spec) {
  std::vector<WorldSet> world_sets;
  for (std::size_t i = 0; i < spec.problems.size(); ++i) {
    const scenario::ProblemSpec& problem = spec.problems[i];
    stats::Origin own = origin;
    if (!spec.swept_key.empty()) {
      own.swept.emplace_back(spec.swept_key, spec.swept_values[i]);
    }
    if (auto list = problem.world->listed_worlds(problem.seed)) {
      world_sets.push_back({std::move(own),
                            problem.lineup,
                            Numbering::row,
                            {1, list->rows},
                            std::move(list->build),
                            std::move(list->row_key)});
      continue;
    }
    world_sets.push_back({std::move(own),
                          problem.lineup,
                          Numbering::seed,
                          {spec.first_seed, spec.last_seed},
                          [world = problem.world](std::uint64_t seed, Notices& notices) {
                            return world->build(seed, false, notices);
                          }});
    // A sweep over given worlds, such as rows or files, needs one run of each. More would only
    // feign a margin of 0.
    WorldSet& added = world_sets.back();
    if (!added.origin.swept.empty() && !has_generator(problem, spec.first_seed) &&
        seeds_give_one_world(added)) {
      added.numbers.last = added.numbers.first;
    }
  }
  return world_sets;
}

void check_variety(const WorldSet& world_set, Notices& notices) {
  if (seeds_give_one_world(world_set)) {
    notices.warn(
        "the seeds give the same world, so nothing varies; use a generator, a shuffled puzzle or a "
        ".scen file");
  }
}

void run_trials(const WorldSet& world_set, int threads,
                const std::function<void(const Trial&)>& take) {
  const std::uint64_t count = world_set.numbers.count();
  std::uint64_t wave = 4 * static_cast<std::uint64_t>(std::max(threads, 1));
  std::vector<Trial> trials;
  for (std::uint64_t done = 0; done < count; done += trials.size()) {
    const auto began = std::chrono::steady_clock::now();
    trials.resize(std::min(wave, count - done));
    parallel_for(trials.size(), threads, [&](std::size_t i) {
      trials[i] = run_trial(world_set, world_set.numbers.first + done + i);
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
