#pragma once

#include <cstdint>
#include <optional>

#include "storyboard/cue.hpp"
#include "timeline/runs/scene_runs.hpp"

namespace pathreel::timeline {

struct CueTime {
  std::int64_t tick = 0;
  std::optional<std::size_t> panel;  ///< The one that the cue names, or whose event fired it.
};

/// When a cue fires, whatever range the scene plays. One that never does is an InputError.
/// A tie fires while it stands on the frontier; any other event once its step is over.
CueTime time_of(const story::Cue& cue, const SceneRuns& runs);

}  // namespace pathreel::timeline
