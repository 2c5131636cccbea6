#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/error.hpp"
#include "storyboard/storyboard.hpp"

namespace pathreel::timeline {

/// No film is longer than a day.
inline constexpr double most_seconds = 24 * 3600;

/// What a scene takes, in seconds.
struct TimeNeeded {
  double natural = 0;  ///< If it is left alone.
  double brisk = 0;    ///< With only its first few captions.
  double least = 0;    ///< With no more than the lecturer's own words still readable.
};

/// How many frames each scene gets: by its duration, else its narration, else its share of the
/// film's duration or narration, else its need. Durations that cannot all be met are an InputError.
std::vector<std::int64_t> share_frames(const story::Storyboard& storyboard,
                                       std::span<const TimeNeeded> needs, Notices& notices);

}  // namespace pathreel::timeline
