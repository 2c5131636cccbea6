#pragma once

#include <cstdint>
#include <span>

#include "timeline/cues/fired_cue.hpp"
#include "timeline/pacing/schedule.hpp"
#include "timeline/text/scene_captions.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::timeline {

/// An explained scene plays no more ticks than this at reading pace; the rest go faster.
inline constexpr std::int64_t most_captions = 150;

/// All that a scene's segments are made from.
struct ScheduleInputs {
  const SceneRuns& runs;
  const SceneTexts& texts;
  std::span<const FiredCue> firings;
  SceneCaptions& scene_captions;
  bool opens_film = false;
  /// Later ticks go faster, unless a speed is in force.
  std::int64_t read_until = INT64_MAX;
};

struct BuiltSchedule {
  Schedule schedule;
  bool hurried = false;  ///< Some ticks that would have had captions go by without.
  bool skimmed = false;  ///< Some of those go by at no speed that the scenario sets.
};

/// The last tick with captions in an explained scene whose length nothing sets. That covers its
/// first steps, the cues that follow soon after, and the rest of it if little is left.
std::int64_t end_of_opening(const SceneRuns& runs, std::span<const FiredCue> firings);

/// Lays a scene out at its natural length. In an explained scene the first `captions` ticks get
/// theirs; unless that is 0, so do the last tick and each that a cue pauses on.
BuiltSchedule build_schedule(const ScheduleInputs& inputs, std::int64_t captions);

}  // namespace pathreel::timeline
