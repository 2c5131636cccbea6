#include "pipeline/needed_searches.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {
namespace {

using scenario::ProblemNeed;

constexpr std::string_view no_algorithm = "(not searched)";

/// A card has panels only for the figures that it may quote.
void forget_unquoted_panels(story::Storyboard& storyboard) {
  for (story::Scene& scene : storyboard.scenes) {
    if (scene.show == story::Show::card && scene.cues.empty() && !scene.may_quote_figures()) {
      scene.panels.clear();
    }
  }
}

void need_panels(const story::Storyboard& storyboard, scenario::Job& job) {
  for (const story::Scene& scene : storyboard.scenes) {
    for (const story::Panel& panel : scene.panels) {
      job.problems[panel.problem].need = ProblemNeed::runs;
    }
  }
}

/// What the output needs even of the problems that it does not show.
ProblemNeed need_of_all(const scenario::OutputSpec& spec, bool one_scene) {
  const story::Format format = spec.output.format;
  const bool has_recipe =
      (format == story::Format::mp4 || format == story::Format::player) && spec.output.recipe;
  if (format == story::Format::trace || !spec.output.class_sheets.empty() ||
      (has_recipe && !one_scene)) {
    return ProblemNeed::runs;
  }
  // A recipe spells out every world, and a study takes its colours from any scene.
  return has_recipe || !spec.studies.empty() ? ProblemNeed::world : ProblemNeed::nothing;
}

}  // namespace

scenario::Job narrowed_to_outputs(scenario::Job job) {
  if (job.problems.empty()) {
    return job;
  }
  ProblemNeed least = ProblemNeed::nothing;
  for (const scenario::OutputSpec& spec : job.outputs) {
    least = std::max(least, need_of_all(spec, job.picked_scene.has_value()));
  }
  for (scenario::ProblemSpec& problem : job.problems) {
    problem.need = least;
  }
  for (scenario::OutputSpec& spec : job.outputs) {
    story::Output& output = spec.output;
    forget_unquoted_panels(output.storyboard);
    need_panels(output.storyboard, job);
    if (!pace_matters(output)) {
      output.excerpt.reset();
    } else if (output.excerpt) {
      need_panels(output.excerpt->film, job);
    }
  }
  return job;
}

void search_only(scenario::Job& job, std::span<const std::size_t> problems) {
  for (std::size_t index = 0; index < job.problems.size(); ++index) {
    job.problems[index].need =
        std::ranges::count(problems, index) > 0 ? ProblemNeed::runs : ProblemNeed::world;
  }
}

void search_only_picked_scene(scenario::Job& job) {
  if (!job.picked_scene) {
    return;
  }
  std::vector<std::size_t> problems;
  for (const story::Panel& panel : job.scenes.at(*job.picked_scene).panels) {
    problems.push_back(panel.problem);
  }
  search_only(job, problems);
}

std::vector<trace::Run> unsearched_runs(std::span<const search::Entry> lineup) {
  std::vector<trace::Run> runs;
  for (const search::Entry& entry : lineup) {
    trace::Run& run = runs.emplace_back();
    run.id = entry.id;
    run.label = entry.label;
    run.method.algorithm = no_algorithm;
  }
  return runs;
}

bool is_searched(const trace::Problem& problem) {
  return problem.runs.empty() || problem.runs.front().method.algorithm != no_algorithm;
}

}  // namespace pathreel::pipeline
