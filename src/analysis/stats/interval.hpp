#pragma once

#include <cstdint>
#include <optional>

namespace pathreel::stats {

/// A 95% confidence interval.
struct Interval {
  double low = 0;
  double high = 0;
};

/// The 97.5th percentile of Student's t, for one degree of freedom or more.
double t_critical(std::int64_t degrees);

/// Student's interval round the mean of `count` values with that sample standard deviation.
/// Fewer than two values have none.
std::optional<Interval> mean_interval(double mean, double deviation, std::int64_t count);

/// How often something happened.
struct Rate {
  std::int64_t hits = 0;
  std::int64_t trials = 0;

  void add(bool hit) {
    hits += hit ? 1 : 0;
    ++trials;
  }
  [[nodiscard]] std::optional<double> share() const;
  /// Wilson's score interval.
  [[nodiscard]] std::optional<Interval> interval() const;
};

}  // namespace pathreel::stats
