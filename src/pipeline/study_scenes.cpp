#include "pipeline/study_scenes.hpp"

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "analysis/study/study_plots.hpp"
#include "language/phrase.hpp"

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

/// Through these panels a study's entries keep the colours that they have in other scenes.
std::vector<story::Panel> panels_of_study(const scenario::StudySpec& study,
                                          const trace::Trace& trace) {
  std::vector<story::Panel> panels;
  std::set<std::string> ids;
  for (const scenario::ProblemSpec& problem : study.problems) {
    for (const search::Entry& entry : problem.lineup) {
      const std::optional<story::Panel> panel = panel_with_id(trace, entry.id);
      if (!panel) {
        return {};
      }
      if (ids.insert(entry.id).second) {
        panels.push_back(*panel);
      }
    }
  }
  return panels;
}

/// A study, and the scene that shows it in each output.
struct SharedStudy {
  std::vector<study::WorldSet> world_sets;
  std::vector<story::Scene*> scenes;
  const language::Catalogue* catalogue = nullptr;
};

void run_shared_study(const SharedStudy& shared, int threads, Notices& notices,
                      const std::function<void(const study::Trial&)>& watch) {
  std::vector<study::StudyTotals> studies;
  for (const study::WorldSet& world_set : shared.world_sets) {
    study::check_variety(world_set, notices);
    studies.push_back(study::add_up_trials(world_set, threads, watch));
  }
  study::add_notices(studies, notices);
  const LanguageScope language(shared.catalogue);
  std::map<std::vector<std::string>, std::shared_ptr<const story::ChartData>> by_measures;
  for (story::Scene* scene : shared.scenes) {
    auto& figures = by_measures[scene->look.measures];
    if (!figures) {
      figures = std::make_shared<const story::ChartData>(
          study::study_plots(studies, scene->look.measures, notices));
    }
    scene->figures = figures;
  }
}

}  // namespace

void run_studies(PreparedOutputs& outputs, int threads, Notices& notices,
                 const std::function<void(double)>& progress) {
  std::map<std::size_t, SharedStudy> studies;
  for (auto& numbered : outputs) {
    PreparedOutput& prepared = numbered.second;
    if (!is_drawn(prepared.output.format)) {
      continue;
    }
    for (const auto& [index, spec] : prepared.studies) {
      SharedStudy& shared = studies[spec.scene];
      if (shared.scenes.empty()) {
        shared.world_sets = study::world_sets_of({}, spec);
        shared.catalogue = prepared.output.storyboard.wording.catalogue.get();
      }
      shared.scenes.push_back(&prepared.output.storyboard.scenes[index]);
      // The timeline has not seen these, so no title or cue can quote one run as the study's
      // result.
      shared.scenes.back()->panels = panels_of_study(spec, prepared.trace);
    }
  }
  double worlds = 0;
  for (const auto& entry : studies) {
    for (const study::WorldSet& world_set : entry.second.world_sets) {
      worlds += static_cast<double>(world_set.numbers.count());
    }
  }
  double done = 0;
  for (const auto& entry : studies) {
    run_shared_study(entry.second, threads, notices,
                     [&](const study::Trial& /*trial*/) { progress(++done / worlds); });
  }
}

}  // namespace pathreel::pipeline
