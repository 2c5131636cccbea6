#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "storyboard/cue.hpp"
#include "timeline/runs/scene_runs.hpp"

namespace pathreel::timeline {

/// A question with its answer, and the places to point at before and after it is revealed.
struct PosedQuiz {
  Question question;
  std::vector<PlaceName> candidates;
  std::vector<PlaceName> solution;
};

/// A cue with its moment and its figures worked out.
struct FiredCue {
  const story::Cue* cue = nullptr;
  std::int64_t tick = 0;
  bool at_end = false;  ///< After the paths are traced and the solutions played.
  std::string say;
  std::vector<PlaceName> highlights;
  std::optional<PosedQuiz> quiz;
  std::optional<std::int64_t> rewind;  ///< A tick.

  /// Whether it does more than change the speed.
  [[nodiscard]] bool pauses() const;
};

/// A scene's cues in the order in which they fire, each once. A cue that is listed after a rewind
/// and lies in the steps that are played again fires the second time. Faults go to `errors`.
std::vector<FiredCue> fire_cues(const SceneRuns& runs, Errors& errors);

}  // namespace pathreel::timeline
