#include "pipeline/figures.hpp"

#include <algorithm>

#include "stats/dashboard.hpp"
#include "study/growth.hpp"
#include "study/study_figures.hpp"

namespace pathreel::pipeline {
namespace {

std::optional<story::Panel> panel_with_id(const trace::Trace& trace, const std::string& id) {
  for (std::size_t problem = 0; problem < trace.problems.size(); ++problem) {
    const std::vector<trace::Run>& runs = trace.problems[problem].runs;
    for (std::size_t run = 0; run < runs.size(); ++run) {
      if (runs[run].id == id) {
        return story::Panel{problem, run, runs[run].label};
      }
    }
  }
  return std::nullopt;
}

void add_study(story::Scene& scene, const scenario::StudySpec& spec, const trace::Trace& trace,
               int threads, Notices& notices) {
  const std::vector<study::Cohort> cohorts = study::cohorts_of({}, spec);
  std::vector<study::Survey> surveys;
  for (const study::Cohort& cohort : cohorts) {
    study::check_variety(cohort, notices);
    surveys.push_back(study::run_survey(cohort, threads));
  }
  study::tell_of(surveys, notices);
  scene.figures = std::make_shared<const story::Figures>(study::study_figures(surveys));

  // Through these panels the entries keep the colours that they have in other scenes.
  scene.panels.clear();
  for (const study::Series& series : study::series_of(surveys)) {
    const std::optional<story::Panel> panel = panel_with_id(trace, series.id);
    if (!panel) {
      scene.panels.clear();
      break;
    }
    scene.panels.push_back(*panel);
  }
}

}  // namespace

bool is_drawn(story::Format format) {
  using enum story::Format;
  return format != srt && format != vtt && format != chapters && format != snippet &&
         format != trace;
}

void add_figures(story::Storyboard& storyboard,
                 const std::map<std::size_t, scenario::StudySpec>& studies,
                 const trace::Trace& trace, int threads, Notices& notices) {
  for (story::Scene& scene : storyboard.scenes) {
    if (scene.show == story::Show::dashboard) {
      scene.figures = std::make_shared<const story::Figures>(stats::dashboard(trace, scene.panels));
    }
  }
  for (const auto& [index, spec] : studies) {
    add_study(storyboard.scenes[index], spec, trace, threads, notices);
  }
}

}  // namespace pathreel::pipeline
