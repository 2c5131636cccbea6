#include "pipeline/job_trace.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "pipeline/needed_searches.hpp"
#include "scenario/resolved.hpp"

namespace pathreel::pipeline {
namespace {

trace::Run result_only(const trace::Run& run) {
  return {.id = run.id,
          .label = run.label,
          .method = run.method,
          .result = run.result,
          .time_ms = run.time_ms,
          .has_terrain = run.has_terrain};
}

void add_scene_results(const scenario::SceneSearches& scene, const trace::Trace& trace,
                       std::vector<ProblemResults>& results) {
  for (const story::Panel& panel : scene.panels) {
    ProblemResults& listed = results[panel.problem];
    listed.seed = scene.seed;
    if (!panel.run) {
      continue;
    }
    const trace::Run& run = trace.problems[panel.problem].runs[*panel.run];
    std::vector<trace::Run>& runs = listed.problem.runs;
    if (std::none_of(runs.begin(), runs.end(), [&](const auto& had) { return had.id == run.id; })) {
      runs.push_back(result_only(run));
    }
  }
}

}  // namespace

trace::Trace build_worlds(const scenario::Job& job, bool keep_carving, Notices& notices) {
  trace::Trace trace;
  Errors errors;
  for (const scenario::ProblemSpec& problem : job.problems) {
    if (problem.need == scenario::ProblemNeed::nothing) {
      trace.problems.emplace_back();
      continue;
    }
    try {
      trace.problems.push_back({problem.world->build(problem.seed, keep_carving, notices), {}});
      if (problem.need == scenario::ProblemNeed::runs) {
        search::check_lineup(problem.lineup, *trace.problems.back().world, notices);
      }
    } catch (const InputError& error) {
      errors.add(error);
    }
  }
  errors.throw_if_any();
  return trace;
}

void run_searches(const scenario::Job& job, search::RunSettings settings, trace::Trace& trace) {
  for (std::size_t i = 0; i < trace.problems.size(); ++i) {
    trace::Problem& problem = trace.problems[i];
    if (job.problems[i].need != scenario::ProblemNeed::runs) {
      problem.runs = unsearched_runs(job.problems[i].lineup);
      continue;
    }
    problem.runs = search::run_lineup(job.problems[i].lineup, *problem.world, settings);
  }
  const auto is_built = [](const trace::Problem& problem) { return problem.world != nullptr; };
  // The job of a whole class has no one scenario, and writes no trace.
  if (settings.record && job.plan && std::ranges::all_of(trace.problems, is_built)) {
    // Paths stay as the scenario gives them, so the bytes do not depend on where the trace goes.
    trace.scenario =
        scenario::resolved(job, trace.problems, {.standalone = true, .relative_to = job.folder});
  }
}

std::shared_ptr<const trace::Trace> trace_of(const LoadedJob& loaded, search::RunSettings settings,
                                             Notices& notices) {
  if (loaded.recorded) {
    return loaded.recorded;
  }
  trace::Trace trace = build_worlds(loaded.job, settings.record, notices);
  run_searches(loaded.job, settings, trace);
  return std::make_shared<const trace::Trace>(std::move(trace));
}

std::vector<ProblemResults> results_of(const LoadedJob& loaded, const trace::Trace& trace) {
  std::vector<ProblemResults> results;
  for (const trace::Problem& problem : trace.problems) {
    results.push_back({loaded.job.seed, {problem.world, {}}});
  }
  if (loaded.job.picked_scene) {
    add_scene_results(loaded.job.scenes.at(*loaded.job.picked_scene), trace, results);
    return results;
  }
  if (loaded.recorded) {
    for (const scenario::SceneSearches& scene : loaded.job.scenes) {
      add_scene_results(scene, trace, results);
    }
    return results;
  }
  for (std::size_t i = 0; i < results.size(); ++i) {
    results[i].seed = loaded.job.problems[i].seed;
    for (const trace::Run& run : trace.problems[i].runs) {
      results[i].problem.runs.push_back(result_only(run));
    }
  }
  return results;
}

std::string find_entry(std::span<const ProblemResults> results, const std::string& name) {
  std::vector<std::string> ids;
  std::string by_algorithm;
  for (const ProblemResults& listed : results) {
    for (const trace::Run& run : listed.problem.runs) {
      if (lower(run.id) == lower(name)) {
        return run.id;
      }
      if (by_algorithm.empty() && run.method.algorithm == search::algorithm_name(name)) {
        by_algorithm = run.id;
      }
      if (std::find(ids.begin(), ids.end(), run.id) == ids.end()) {
        ids.push_back(run.id);
      }
    }
  }
  if (by_algorithm.empty() || search::algorithm_name(name).empty()) {
    throw InputError(
        fmt::format("the lineup has no entry {}; {}", in_quotes(name), suggest(name, ids)));
  }
  return by_algorithm;
}

}  // namespace pathreel::pipeline
