#include "analysis/stats/interval.hpp"

#include <cmath>
#include <numbers>

namespace pathreel::stats {
namespace {

constexpr double normal_critical = 1.959963984540054;
// From here on the expansion in 1 / degrees is right to eleven digits.
constexpr std::int64_t many_degrees = 200;

// P(|T| < t), where tan(angle) = t / √degrees. Whole degrees make this a finite series.
double central_probability(double angle, std::int64_t degrees) {
  const bool odd = degrees % 2 == 1;
  const double cosine = std::cos(angle);
  double term = odd ? cosine : 1;
  double sum = 0;
  for (std::int64_t power = odd ? 1 : 0; power <= degrees - 2; power += 2) {
    sum += term;
    term *= cosine * cosine * static_cast<double>(power + 1) / static_cast<double>(power + 2);
  }
  sum *= std::sin(angle);
  return odd ? (angle + sum) * 2 / std::numbers::pi : sum;
}

double cornish_fisher(double degrees) {
  const double z = normal_critical;
  const double s = z * z;
  const double first = (s + 1) / 4;
  const double second = ((5 * s + 16) * s + 3) / 96;
  const double third = (((3 * s + 19) * s + 17) * s - 15) / 384;
  const double fourth = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
  return z * (1 + (first + (second + (third + fourth / degrees) / degrees) / degrees) / degrees);
}

}  // namespace

double t_critical(std::int64_t degrees) {
  if (degrees >= many_degrees) {
    return cornish_fisher(static_cast<double>(degrees));
  }
  double low = 0;
  double high = std::numbers::pi / 2;
  for (int halving = 0; halving < 60; ++halving) {
    const double middle = (low + high) / 2;
    (central_probability(middle, degrees) < 0.95 ? low : high) = middle;
  }
  return std::sqrt(static_cast<double>(degrees)) * std::tan(low);
}

std::optional<Interval> mean_interval(double mean, double deviation, std::int64_t count) {
  if (count < 2) {
    return std::nullopt;
  }
  const double margin = t_critical(count - 1) * deviation / std::sqrt(static_cast<double>(count));
  return Interval{mean - margin, mean + margin};
}

std::optional<double> Rate::share() const {
  if (trials == 0) {
    return std::nullopt;
  }
  return static_cast<double>(hits) / static_cast<double>(trials);
}

std::optional<Interval> Rate::interval() const {
  if (trials == 0) {
    return std::nullopt;
  }
  const auto n = static_cast<double>(trials);
  const double p = static_cast<double>(hits) / n;
  const double pull = normal_critical * normal_critical / n;
  const double centre = (p + pull / 2) / (1 + pull);
  const double margin = std::sqrt(pull * p * (1 - p) + pull * pull / 4) / (1 + pull);
  return Interval{hits == 0 ? 0 : centre - margin, hits == trials ? 1 : centre + margin};
}

}  // namespace pathreel::stats
