#include "pipeline/misfit_cues.hpp"

#include <fmt/format.h>

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "timeline/timeline.hpp"

namespace pathreel::pipeline {
namespace {

/// Why the scene cannot be played with just these cues, without the cure. Empty if it can.
std::string misfit_of(const trace::Trace& trace, story::Scene scene,
                      std::span<const story::Cue> cues) {
  scene.cues.assign(cues.begin(), cues.end());
  story::Storyboard alone;
  alone.scenes.push_back(std::move(scene));
  try {
    Notices unheard;
    const timeline::Timeline builds_or_throws(trace, alone, unheard);
    return {};
  } catch (const InputError& error) {
    const std::string& message = error.diagnostics().front().message;
    return message.substr(0, message.find(';'));
  }
}

}  // namespace

void drop_misfit_cues(const trace::Trace& trace, story::Storyboard& storyboard, Notices& notices) {
  for (story::Scene& scene : storyboard.scenes) {
    if (scene.cues.empty() || misfit_of(trace, scene, scene.cues).empty() ||
        !misfit_of(trace, scene, {}).empty()) {
      continue;
    }
    for (story::Cue& cue : std::exchange(scene.cues, {})) {
      const std::string misfit = misfit_of(trace, scene, {&cue, 1});
      if (misfit.empty()) {
        scene.cues.push_back(std::move(cue));
      } else {
        notices.note(fmt::format("a cue is left out with this lineup ({})", misfit));
      }
    }
  }
}

}  // namespace pathreel::pipeline
