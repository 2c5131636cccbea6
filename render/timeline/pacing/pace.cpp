#include "timeline/pacing/pace.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace pathreel::timeline {

double reading_seconds(std::string_view words) {
  if (words.empty()) {
    return 0;
  }
  // The margin covers rounding to frames, and the eye's move to the words.
  constexpr double margin = 0.3;
  return std::max(1.2, static_cast<double>(count_characters(words)) / characters_a_second + margin);
}

bool is_readable(std::string_view words, double seconds) {
  return seconds >= reading_seconds(words) - 0.2;
}

double eased(double share) {
  const double x = std::clamp(share, 0.0, 1.0);
  return x * x * (3 - 2 * x);
}

SpeedCurve::SpeedCurve(double ticks, double seconds, double ramp) {
  constexpr double followable = 3;
  if (ticks <= 0 || seconds <= 0) {
    return;
  }
  first_ = cruise_ = ticks / seconds;
  if (first_ <= followable) {
    return;
  }
  double low = cruise_;
  double high = cruise_ * 1000;
  first_ = followable;
  for (int round = 0; round < 60; ++round) {
    cruise_ = std::sqrt(low * high);
    growth_ = (std::log(cruise_ / first_) + 1) / (ramp * seconds);
    (ticks_at(seconds) < ticks ? low : high) = cruise_;
  }
}

double SpeedCurve::ticks_at(double seconds) const {
  const double ratio = first_ / cruise_;
  const double power = growth_ * seconds;
  return cruise_ / growth_ * (power + std::log(ratio + (1 - ratio) * std::exp(-power)));
}

double SpeedCurve::seconds_at(double ticks) const {
  const double ratio = cruise_ / first_;
  const double power = growth_ * ticks / cruise_;
  return (power + std::log(1 + (1 - ratio) * std::expm1(-power))) / growth_;
}

}  // namespace pathreel::timeline
