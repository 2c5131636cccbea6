#include "pipeline/loaded_job.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "pipeline/homework/class_jobs.hpp"
#include "pipeline/recipe.hpp"
#include "pipeline/voice/takes.hpp"
#include "scenario/recorded.hpp"
#include "search/foreign_runs.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::pipeline {
namespace {

/// A generated world is captioned with its seed, which only the scenario knows.
void forget_generators(trace::Trace& trace) {
  for (trace::Problem& problem : trace.problems) {
    if (!problem.runs.empty()) {
      problem.world = problem.world->without_generator();
    }
  }
}

/// Such a run is drawn as far as it goes, but its file may only have been cut short.
void warn_of_stopped_runs(const trace::Trace& trace, Notices& notices) {
  for (const trace::Problem& problem : trace.problems) {
    for (const trace::Run& run : problem.runs) {
      if (!trace.sealed && run.result.outcome == trace::Outcome::stopped) {
        notices.warn(fmt::format(
            R"(the run {} stops after {} without a path; if it found one, end its trace with {{"path": [...]}})",
            in_quotes(run.id), counted(run.result.expanded, "step")));
      }
    }
  }
}

LoadedJob recorded_job(trace::Trace trace, const Input& input,
                       const scenario::Overrides& overrides) {
  if (trace.scenario.is_null()) {
    forget_generators(trace);
  }
  scenario::restore_move_rules(trace);
  auto recorded = std::make_shared<const trace::Trace>(std::move(trace));
  scenario::Job job = scenario::load_recorded(*recorded, input_name(input.file),
                                              input.file.parent_path(), overrides);
  warn_of_stopped_runs(*recorded, job.notices);
  return {std::move(job), input, recorded};
}

std::vector<LoadedJob> from_input(std::vector<scenario::Job> jobs, const Input& input) {
  std::vector<LoadedJob> loaded;
  loaded.reserve(jobs.size());
  for (scenario::Job& job : jobs) {
    loaded.push_back({std::move(job), input});
  }
  return loaded;
}

}  // namespace

trace::Trace read_judged_trace(const std::filesystem::path& file, const trace::World* assumed) {
  trace::Trace trace = worlds::read_trace(file, assumed, {}, {.unfinished = true});
  // A sealed trace with a scenario was judged when it was made, and `verify` can check it.
  if (!trace.sealed || trace.scenario.is_null()) {
    for (trace::Problem& problem : trace.problems) {
      search::judge_runs(problem.runs, *problem.world);
    }
  }
  return trace;
}

std::vector<LoadedJob> load_jobs(const Input& input, const scenario::Overrides& overrides) {
  switch (input_kind(input.file)) {
    case InputKind::trace:
      return {recorded_job(read_judged_trace(input.file), input, overrides)};
    case InputKind::video:
      return load_stored_scenario(read_recipe(input.file).scenario, input, overrides);
    case InputKind::scenario:
      break;
  }
  std::vector<scenario::Job> jobs = scenario::load_file(input.file, overrides);
  return from_input(jobs.front().homework ? student_jobs(jobs.front(), overrides) : std::move(jobs),
                    input);
}

LoadedJob only_job(std::vector<LoadedJob> jobs, const std::string& input) {
  if (jobs.size() != 1) {
    throw InputError(fmt::format(
        "'{}' sweeps over {} jobs, and one is needed; fix the swept keys with --seed or --set",
        input, jobs.size()));
  }
  return std::move(jobs.front());
}

std::vector<LoadedJob> load_stored_scenario(const Value& document, const Input& input,
                                            const scenario::Overrides& overrides) {
  std::vector<scenario::Job> jobs =
      scenario::load(document, input_name(input.file), input.file.parent_path(), overrides);
  // It may have been stored under --algorithms, with cues that were written for another lineup.
  for (scenario::Job& job : jobs) {
    for (scenario::OutputSpec& output : job.outputs) {
      output.cues_may_misfit = true;
    }
  }
  return from_input(std::move(jobs), input);
}

std::vector<std::filesystem::path> files_read(const LoadedJob& loaded) {
  std::vector<std::filesystem::path> files = loaded.other_traces;
  const auto add = [&](const std::filesystem::path& file) {
    if (!file.empty() && std::find(files.begin(), files.end(), file) == files.end()) {
      files.push_back(file);
    }
  };
  const auto add_worlds = [&](const std::vector<scenario::ProblemSpec>& problems) {
    for (const scenario::ProblemSpec& problem : problems) {
      const auto named = problem.world->files();
      std::for_each(named.begin(), named.end(), add);
      for (const search::Entry& entry : problem.lineup) {
        add(entry.trace_file);
      }
    }
  };
  const auto add_media = [&](const story::Storyboard& storyboard) {
    add(storyboard.wording.strings);
    if (storyboard.voice) {
      std::ranges::for_each(takes_in(storyboard.voice->folder), add);
    }
    add(storyboard.narration.value_or(story::Narration{}).file);
    for (const story::Scene& scene : storyboard.scenes) {
      add(scene.narration.value_or(story::Narration{}).file);
      add(scene.look.logo);
      add(scene.image ? scene.image->file : "");
      if (std::filesystem::path(scene.look.font).has_extension()) {
        add(scene.look.font);
      }
    }
  };
  add(loaded.input.file);
  add(loaded.job.homework ? loaded.job.homework->roster : "");
  std::for_each(loaded.job.bases.begin(), loaded.job.bases.end(), add);
  add_worlds(loaded.job.problems);
  for (const scenario::OutputSpec& spec : loaded.job.outputs) {
    add_media(spec.output.storyboard);
    if (spec.output.excerpt) {
      add_media(spec.output.excerpt->film);
    }
    for (const auto& study : spec.studies) {
      add_worlds(study.second.problems);
    }
  }
  return files;
}

std::string describe(const LoadedJob& loaded) {
  std::string values;
  for (const auto& [key, value] : loaded.job.swept) {
    values += fmt::format("{}{}={}", values.empty() ? "" : ", ", key, value);
  }
  return loaded.input.file.string() + (values.empty() ? "" : " (" + values + ")");
}

}  // namespace pathreel::pipeline
