#include "pipeline/checking.hpp"

#include <algorithm>
#include <utility>

#include "canvas/typesetter.hpp"
#include "layouts/paper/paper_pages.hpp"
#include "pipeline/rendering.hpp"
#include "pipeline/searching.hpp"
#include "pipeline/writers.hpp"

namespace pathreel::pipeline {
namespace {

/// Cues, quoted figures, step numbers, pages, the explain layout and the lengths of several scenes
/// are judged only against the runs.
bool depends_on_runs(const scenario::OutputSpec& spec) {
  const auto depends = [](const story::Scene& scene) {
    return !scene.cues.empty() || scene.steps || scene.look.layout == story::Layout::explain ||
           (scene.title + scene.subtitle + scene.text).find('{') != std::string::npos;
  };
  const auto timed = [](const story::At& at) { return at.kind != story::At::Kind::end; };
  const story::Output& output = spec.output;
  if (output.format == story::Format::trace) {
    return false;
  }
  return paint::is_on_paper(output) || output.excerpt || output.storyboard.scenes.size() > 1 ||
         std::any_of(output.storyboard.scenes.begin(), output.storyboard.scenes.end(), depends) ||
         std::any_of(output.at.begin(), output.at.end(), timed);
}

void try_layout(story::Output output, const trace::Trace& trace, canvas::Typesetter& typesetter) {
  // A study has nothing to lay out until it has run. Without it, times lose their meaning.
  const auto is_study = [](const story::Scene& scene) { return scene.show == story::Show::study; };
  if (std::erase_if(output.storyboard.scenes, is_study) > 0) {
    output.storyboard.duration.reset();
    output.storyboard.narration.reset();
    output.at = {story::At{}};
  }
  if (is_drawn(output.format) && !output.storyboard.scenes.empty()) {
    paint_stills(trace, output, typesetter);
  }
}

void check_without_runs(const scenario::Job& job) {
  for (scenario::OutputSpec spec : job.outputs) {
    read_media(spec.output);
    if (spec.output.format == story::Format::snippet) {
      require_animation(spec.output, job.outputs);
    }
    for (const auto& study : spec.studies) {
      for (const scenario::ProblemSpec& problem : study.second.problems) {
        Notices of_one_seed;
        search::check_lineup(problem.lineup,
                             *problem.world->build(study.second.first_seed, false, of_one_seed),
                             of_one_seed);
      }
    }
  }
}

}  // namespace

std::vector<trace::Problem> check_task(const Task& task, int threads, Notices& notices) {
  const scenario::Job& job = task.job;
  trace::Trace fresh = build_worlds(job, true, notices);
  check_without_runs(job);
  if (!task.recorded) {
    if (std::none_of(job.outputs.begin(), job.outputs.end(), depends_on_runs)) {
      return std::move(fresh.problems);
    }
    run_searches(job, {.threads = threads}, fresh);
  }
  const trace::Trace& trace = task.recorded ? *task.recorded : fresh;
  for (const scenario::OutputSpec& spec : job.outputs) {
    canvas::Typesetter typesetter(spec.output.storyboard.scenes.front().look.font);
    try_layout(prepare_output(spec, trace, notices), trace, typesetter);
  }
  return std::move(fresh.problems);
}

}  // namespace pathreel::pipeline
