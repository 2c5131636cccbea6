#include "pipeline/study_scenes.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/study/growth.hpp"
#include "analysis/study/study_figures.hpp"
#include "pipeline/rendering.hpp"

namespace pathreel::pipeline {
namespace {

/// A study, and the scene that shows it in each output.
struct SharedStudy {
  std::vector<study::Cohort> cohorts;
  std::vector<story::Scene*> scenes;
};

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

/// Through these panels the entries keep the colours that they have in other scenes.
std::vector<story::Panel> panels_of_series(const std::vector<study::Survey>& surveys,
                                           const trace::Trace& trace) {
  std::vector<story::Panel> panels;
  for (const study::Series& series : study::series_of(surveys)) {
    const std::optional<story::Panel> panel = panel_with_id(trace, series.id);
    if (!panel) {
      return {};
    }
    panels.push_back(*panel);
  }
  return panels;
}

void run_shared_study(const SharedStudy& shared, const trace::Trace& trace, int threads,
                      Notices& notices, const std::function<void(const study::Trial&)>& watch) {
  std::vector<study::Survey> surveys;
  for (const study::Cohort& cohort : shared.cohorts) {
    study::check_variety(cohort, notices);
    surveys.push_back(study::run_survey(cohort, threads, watch));
  }
  study::tell_of(surveys, notices);
  const auto figures = std::make_shared<const story::ChartData>(study::study_figures(surveys));
  for (story::Scene* scene : shared.scenes) {
    scene->figures = figures;
    scene->panels = panels_of_series(surveys, trace);
  }
}

}  // namespace

void add_studies(std::span<story::Output> outputs, std::span<const scenario::OutputSpec> specs,
                 const trace::Trace& trace, int threads, Notices& notices,
                 const std::function<void(double)>& progress) {
  std::map<std::size_t, SharedStudy> studies;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    std::vector<story::Scene>& scenes = outputs[i].storyboard.scenes;
    if (scenes.empty() || !is_drawn(outputs[i].format)) {
      continue;
    }
    for (const auto& [index, spec] : specs[i].studies) {
      SharedStudy& shared = studies[spec.scene];
      if (shared.scenes.empty()) {
        shared.cohorts = study::cohorts_of({}, spec);
      }
      shared.scenes.push_back(&scenes[index]);
    }
  }
  double worlds = 0;
  for (const auto& entry : studies) {
    for (const study::Cohort& cohort : entry.second.cohorts) {
      worlds += static_cast<double>(cohort.numbers.count());
    }
  }
  double done = 0;
  for (const auto& entry : studies) {
    run_shared_study(entry.second, trace, threads, notices,
                     [&](const study::Trial& /*trial*/) { progress(++done / worlds); });
  }
}

}  // namespace pathreel::pipeline
