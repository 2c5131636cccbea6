#pragma once

#include <cstdint>
#include <span>

#include "timeline/cues/firing.hpp"
#include "timeline/schedule.hpp"
#include "timeline/timeline.hpp"
#include "words/commentary.hpp"

namespace pathreel::timeline {

/// An explained scene plays no more ticks than this at reading pace; the rest go faster.
inline constexpr std::int64_t most_captions = 150;

/// All that a scene's segments are made from.
struct Production {
  const Cast& cast;
  const SceneTexts& texts;
  std::span<const Firing> firings;
  Commentary& commentary;
  bool opens_film = false;
  /// Later ticks go faster, unless a speed is in force.
  std::int64_t read_until = INT64_MAX;
};

struct Direction {
  Schedule schedule;
  bool hurried = false;  ///< Some ticks that would have had captions go by without.
  bool skimmed = false;  ///< Some of those go by at no speed that the scenario sets.
};

/// The tick up to which an explained scene is read when nothing sets its length: its opening, the
/// cues that follow soon after, and the rest if little is left.
std::int64_t end_of_opening(const Cast& cast, std::span<const Firing> firings);

/// Lays a scene out at its natural length. In an explained scene the first `captions` ticks get
/// theirs; unless that is 0, so do the last tick and each that a cue pauses on.
Direction direct(const Production& production, std::int64_t captions);

}  // namespace pathreel::timeline
