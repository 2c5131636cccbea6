#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "storyboard/cue.hpp"
#include "timeline/runs/scene_runs.hpp"

namespace pathreel::timeline {

struct CueTime {
  std::int64_t tick = 0;
  std::optional<std::size_t> panel;  ///< The one that the cue names, or whose event fired it.
};

/// Says when a scene's cues fire. It reads each run's events once for each kind of trigger.
class CueTimes {
 public:
  explicit CueTimes(const SceneRuns& runs) : runs_(runs) {}

  /// Whatever range the scene plays. A cue that never fires is an InputError. A tie fires while it
  /// stands on the frontier; any other event once its step is over.
  CueTime of(const story::Cue& cue);

 private:
  CueTime of_event(const story::Cue& cue, std::optional<std::size_t> named);
  /// The ticks of a trigger in one panel, as many as any of the scene's cues needs.
  const std::vector<std::int64_t>& ticks_of(story::Trigger trigger, std::size_t panel);

  const SceneRuns& runs_;
  std::map<std::pair<story::Trigger, std::size_t>, std::vector<std::int64_t>> ticks_;
};

}  // namespace pathreel::timeline
