#pragma once

#include <string_view>

namespace pathreel::timeline {

inline constexpr double characters_a_second = 15;

/// How long words must stay on screen. 0 for none, and never a mere flash.
double reading_seconds(std::string_view words);

bool is_readable(std::string_view words, double seconds);

/// From 0 to 1 with a gentle start and stop; a share outside that range is clamped.
double eased(double share);

/// A run of ticks in a given time: slow enough to follow at first, then easing up to a cruise.
class SpeedCurve {
 public:
  SpeedCurve() = default;
  /// `ramp` is the share of the time that is spent speeding up.
  SpeedCurve(double ticks, double seconds, double ramp);

  [[nodiscard]] double ticks_at(double seconds) const;
  [[nodiscard]] double seconds_at(double ticks) const;

 private:
  double first_ = 1;   ///< Ticks a second at the start.
  double cruise_ = 1;  ///< The rate that it tends to, along a logistic curve.
  double growth_ = 1;
};

}  // namespace pathreel::timeline
