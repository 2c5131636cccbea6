#include "pipeline/study_scenes.hpp"

#include <map>
#include <memory>
#include <vector>

#include "analysis/study/study_plots.hpp"

namespace pathreel::pipeline {
namespace {

/// A study, and the scene that shows it in each output.
struct SharedStudy {
  std::vector<study::WorldSet> world_sets;
  std::vector<story::Scene*> scenes;
};

void run_shared_study(const SharedStudy& shared, int threads, Notices& notices,
                      const std::function<void(const study::Trial&)>& watch) {
  std::vector<study::StudyTotals> studies;
  for (const study::WorldSet& world_set : shared.world_sets) {
    study::check_variety(world_set, notices);
    studies.push_back(study::add_up_trials(world_set, threads, watch));
  }
  study::add_notices(studies, notices);
  const auto figures = std::make_shared<const story::ChartData>(study::study_plots(studies));
  for (story::Scene* scene : shared.scenes) {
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
      }
      shared.scenes.push_back(&prepared.output.storyboard.scenes[index]);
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
