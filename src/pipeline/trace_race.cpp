#include "pipeline/trace_race.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "pipeline/job_trace.hpp"
#include "scenario/recorded.hpp"
#include "trace/world_difference.hpp"

namespace pathreel::pipeline {
namespace {

bool is_trace_input(const Input& input) { return input_kind(input.file) == InputKind::trace; }

/// Takes out of `overrides` what only a search can follow.
scenario::Overrides take_search_overrides(scenario::Overrides& overrides) {
  scenario::Overrides taken{.seed = std::exchange(overrides.seed, std::nullopt)};
  std::vector<std::string> others;
  for (std::string& setting : overrides.sets) {
    const bool searches = scenario::changes_search(setting.substr(0, setting.find('=')));
    (searches ? taken.sets : others).push_back(std::move(setting));
  }
  overrides.sets = std::move(others);
  return scenario::without_outputs(std::move(taken));
}

/// Runs that share a name are told apart by the files that they came from.
void tell_runs_apart(std::vector<trace::Run>& runs, const std::vector<std::string>& origins) {
  std::vector<std::string> labels;
  labels.reserve(runs.size());
  for (const trace::Run& run : runs) {
    labels.push_back(run.label);
  }
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    if (std::count(labels.begin(), labels.end(), run->label) > 1) {
      run->label += " (" + origins[static_cast<std::size_t>(run - runs.begin())] + ")";
    }
    const std::string id = run->id;
    const auto taken = [&](const trace::Run& earlier) { return earlier.id == run->id; };
    for (int repeat = 2; std::any_of(runs.begin(), run, taken); ++repeat) {
      run->id = fmt::format("{}-{}", id, repeat);
    }
  }
}

class RaceLoader {
 public:
  RaceLoader(std::span<const Input> inputs, scenario::Overrides overrides)
      : inputs_(inputs), overrides_(std::move(overrides)), traces_(inputs.size()) {
    if (!std::ranges::all_of(inputs, is_trace_input)) {
      for_searches_ = take_search_overrides(overrides_);
    }
  }

  LoadedJob load() {
    read_all();
    const auto styled = std::ranges::find_if(
        traces_, [](const trace::Trace& trace) { return !trace.scenario.is_null(); });
    const auto model =
        static_cast<std::size_t>(styled != traces_.end() ? styled - traces_.begin() : 0);
    trace::Trace race = joined(model);
    race.scenario = traces_[model].scenario;
    if (race.scenario.is_null()) {
      // A generated world is captioned with its seed, which only a scenario knows.
      race.problems.front().world = race.problems.front().world->without_generator();
    }
    const Input& input = inputs_[model];
    LoadedJob loaded{
        scenario::load_recorded(race, input_name(input.file), input.file.parent_path(), overrides_),
        input};
    // The scenario lends its look, but running it would not give this trace.
    race.scenario = {};
    loaded.recorded = std::make_shared<const trace::Trace>(std::move(race));
    loaded.other_traces = std::move(files_);
    loaded.job.notices = std::move(notices_);
    return loaded;
  }

 private:
  trace::Trace searched(const Input& input) {
    const std::vector<LoadedJob> jobs = load_jobs(input, for_searches_);
    if (jobs.size() != 1) {
      throw InputError(fmt::format("'{}' sweeps, so it cannot join a race; render it alone",
                                   input.file.string()));
    }
    const std::vector<std::filesystem::path> read = files_read(jobs.front());
    files_.insert(files_.end(), read.begin(), read.end());
    trace::Trace trace = build_worlds(jobs.front().job, true, notices_);
    run_searches(jobs.front().job, {}, trace);
    return trace;
  }

  void read(std::size_t index) {
    const Input& input = inputs_[index];
    trace::Trace trace =
        is_trace_input(input) ? read_judged_trace(input.file, world_.get()) : searched(input);
    if (trace.problems.size() != 1) {
      throw InputError(fmt::format("'{}' holds {}, so it cannot join a race; render it alone",
                                   input.file.string(),
                                   counted(std::ssize(trace.problems), "world")));
    }
    scenario::restore_move_rules(trace);
    world_ = world_ ? world_ : trace.problems.front().world;
    traces_[index] = std::move(trace);
    files_.push_back(input.file);
  }

  /// A trace may leave the world to any other input, so those that fail without one go last.
  void read_all() {
    std::vector<std::size_t> waiting;
    for (std::size_t index = 0; index < inputs_.size(); ++index) {
      try {
        read(index);
      } catch (const InputError&) {
        if (world_ || !is_trace_input(inputs_[index])) {
          throw;
        }
        waiting.push_back(index);
      }
    }
    for (const std::size_t index : waiting) {
      read(index);
    }
  }

  /// Every run, on the world of the trace at `model`.
  trace::Trace joined(std::size_t model) {
    trace::Problem race{traces_[model].problems.front().world, {}};
    std::vector<std::string> origins;
    for (std::size_t index = 0; index < traces_.size(); ++index) {
      trace::Problem& problem = traces_[index].problems.front();
      if (const auto difference =
              trace::world_difference(*traces_.front().problems.front().world, *problem.world)) {
        throw InputError(fmt::format(
            "'{}' and '{}' cannot race, because their worlds differ: {}; put {{name}} in the "
            "output's name to render each alone",
            inputs_.front().file.string(), inputs_[index].file.string(), *difference));
      }
      for (trace::Run& run : problem.runs) {
        race.runs.push_back(std::move(run));
        origins.push_back(name_among(inputs_[index], inputs_));
      }
    }
    tell_runs_apart(race.runs, origins);
    trace::Trace trace;
    trace.problems.push_back(std::move(race));
    return trace;
  }

  std::span<const Input> inputs_;
  scenario::Overrides overrides_;
  scenario::Overrides for_searches_;
  std::vector<trace::Trace> traces_;
  trace::SharedWorld world_;  ///< The first that was read.
  std::vector<std::filesystem::path> files_;
  Notices notices_;
};

}  // namespace

LoadedJob load_race(std::span<const Input> inputs, const scenario::Overrides& overrides) {
  return RaceLoader(inputs, overrides).load();
}

std::string name_among(const Input& input, std::span<const Input> inputs) {
  const std::string name = input_name(input.file);
  const std::filesystem::path folder = input.file.parent_path();
  std::filesystem::path differing;
  for (const Input& other : inputs) {
    const std::filesystem::path theirs = other.file.parent_path();
    const auto parting = std::mismatch(folder.begin(), folder.end(), theirs.begin(), theirs.end());
    if (differing.empty() && input_name(other.file) == name && parting.first != folder.end()) {
      differing = *parting.first;
    }
  }
  return differing.empty() ? name : differing.string();
}

}  // namespace pathreel::pipeline
