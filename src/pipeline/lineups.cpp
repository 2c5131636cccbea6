#include "pipeline/lineups.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace pathreel::pipeline {
namespace {

trace::Run result_only(const trace::Run& run) {
  return {.id = run.id,
          .label = run.label,
          .method = run.method,
          .result = run.result,
          .time_ms = run.time_ms};
}

void add_shown_runs(const scenario::SceneSearches& scene, const trace::Trace& trace,
                    std::vector<Lineup>& lineups) {
  for (const story::Panel& panel : scene.panels) {
    Lineup& lineup = lineups[panel.problem];
    lineup.seed = scene.seed;
    if (!panel.run) {
      continue;
    }
    const trace::Run& run = trace.problems[panel.problem].runs[*panel.run];
    std::vector<trace::Run>& runs = lineup.problem.runs;
    if (std::none_of(runs.begin(), runs.end(), [&](const auto& had) { return had.id == run.id; })) {
      runs.push_back(result_only(run));
    }
  }
}

}  // namespace

std::vector<Lineup> lineups_of(const Task& task, const trace::Trace& trace) {
  std::vector<Lineup> lineups;
  for (const trace::Problem& problem : trace.problems) {
    lineups.push_back({task.job.seed, {problem.world, {}}});
  }
  if (task.job.picked_scene) {
    add_shown_runs(task.job.scenes.at(*task.job.picked_scene), trace, lineups);
    return lineups;
  }
  if (task.recorded) {
    for (const scenario::SceneSearches& scene : task.job.scenes) {
      add_shown_runs(scene, trace, lineups);
    }
    return lineups;
  }
  for (std::size_t i = 0; i < lineups.size(); ++i) {
    lineups[i].seed = task.job.problems[i].seed;
    for (const trace::Run& run : trace.problems[i].runs) {
      lineups[i].problem.runs.push_back(result_only(run));
    }
  }
  return lineups;
}

std::string find_entry(std::span<const Lineup> lineups, const std::string& name) {
  std::vector<std::string> ids;
  std::string by_algorithm;
  for (const Lineup& lineup : lineups) {
    for (const trace::Run& run : lineup.problem.runs) {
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
