#include "pipeline/check_job.hpp"

#include <algorithm>
#include <utility>

#include "layouts/paper/paper_pages.hpp"
#include "pipeline/job_trace.hpp"
#include "pipeline/needed_searches.hpp"
#include "pipeline/output_media.hpp"
#include "pipeline/voice/script.hpp"
#include "pipeline/voice/speaker.hpp"
#include "pipeline/writers/still_pictures.hpp"
#include "pipeline/writers/writers.hpp"

namespace pathreel::pipeline {
namespace {

/// Takes, cues, quoted figures, step numbers, pages, dashboards, the explain layout and the lengths
/// of several scenes are judged only against the runs.
bool depends_on_runs(const scenario::OutputSpec& spec) {
  const auto depends = [](const story::Scene& scene) {
    return !scene.cues.empty() || scene.show == story::Show::dashboard || scene.speed ||
           scene.steps || scene.look.layout == story::Layout::explain || scene.may_quote_figures();
  };
  const auto timed = [](const story::At& at) { return at.kind != story::At::Kind::end; };
  const story::Output& output = spec.output;
  if (output.format == story::Format::trace) {
    return false;
  }
  const bool has_takes = follows_voice(output) && !output.storyboard.voice.value().folder.empty();
  return has_takes || paint::is_on_paper(output) || output.excerpt ||
         output.storyboard.scenes.size() > 1 ||
         std::any_of(output.storyboard.scenes.begin(), output.storyboard.scenes.end(), depends) ||
         std::any_of(output.at.begin(), output.at.end(), timed);
}

/// A study has nothing to lay out until it has run. Without it, times lose their meaning.
story::Output without_studies(story::Output output) {
  std::erase_if(output.storyboard.scenes,
                [](const story::Scene& scene) { return scene.show == story::Show::study; });
  output.storyboard.duration.reset();
  output.storyboard.narration.reset();
  output.excerpt.reset();
  output.at = {story::At{}};
  return output;
}

void paint_every_still(const PreparedOutput& prepared, Notices& notices) {
  StillPictures stills(prepared, notices);
  for (std::size_t index = 0; index < stills.count(); ++index) {
    stills.picture(index);
  }
}

void try_layout(const PreparedOutput& prepared, Notices& notices) {
  if (prepared.studies.empty()) {
    paint_every_still(prepared, notices);
  } else if (prepared.studies.size() < prepared.output.storyboard.scenes.size()) {
    Notices told_already;
    paint_every_still({{without_studies(prepared.output)}, prepared.trace, told_already}, notices);
  }
}

void check_without_runs(const scenario::Job& job) {
  for (const scenario::OutputSpec& spec : job.outputs) {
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

std::vector<trace::Problem> check_job(const LoadedJob& loaded, int threads, Notices& notices) {
  const scenario::Job& job = loaded.job;
  trace::Trace fresh = build_worlds(job, true, notices);
  std::vector<scenario::OutputSpec> specs = with_media_read(job.outputs);
  check_without_runs(job);
  if (!loaded.recorded) {
    if (std::any_of(job.outputs.begin(), job.outputs.end(), depends_on_runs)) {
      run_searches(job, {.threads = threads}, fresh);
    } else {
      // Whether the panels fit in the frame shows without a search.
      for (std::size_t i = 0; i < fresh.problems.size(); ++i) {
        fresh.problems[i].runs = unsearched_runs(job.problems[i].lineup);
      }
    }
  }
  const trace::Trace& trace = loaded.recorded ? *loaded.recorded : fresh;
  Notices of_empty_runs;
  Notices& heard = std::ranges::all_of(trace.problems, is_searched) ? notices : of_empty_runs;
  PreparedOutputs outputs;
  for (scenario::OutputSpec& spec : specs) {
    const PreparedOutput& prepared =
        outputs.try_emplace(outputs.size(), std::move(spec), trace, heard).first->second;
    if (is_drawn(prepared.output.format)) {
      try_layout(prepared, heard);
    }
  }
  check_takes(outputs);
  return std::move(fresh.problems);
}

}  // namespace pathreel::pipeline
