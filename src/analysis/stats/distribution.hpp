#pragma once

#include <cstdint>
#include <optional>
#include <vector>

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

/// A statistic that the values do not define is left empty.
struct Summary {
  std::int64_t count = 0;
  std::optional<double> mean;
  std::optional<Interval> interval;  ///< Of the mean; it takes two values.
  std::optional<double> deviation;   ///< The sample's, over n − 1; it takes two values.
  std::optional<double> skewness;    ///< Adjusted Fisher–Pearson; three values, not all equal.
  std::optional<double> least;
  std::optional<double> lower_quartile;  ///< Quantiles interpolate linearly, as R's type 7.
  std::optional<double> median;
  std::optional<double> upper_quartile;
  std::optional<double> most;
  std::optional<double> iqr;  ///< It takes two values.
};

/// Finite values, kept as a count for each distinct one. So a million runs take little room, the
/// quantiles are exact, and the order in which they came makes no difference.
class Distribution {
 public:
  void add(double value);
  [[nodiscard]] Summary summary() const;

 private:
  struct Bin {
    double value = 0;
    std::int64_t count = 0;
  };
  [[nodiscard]] std::vector<Bin> merged() const;
  static double quantile(const std::vector<Bin>& bins, std::int64_t count, double share);

  std::vector<Bin> bins_;  ///< By value.
  std::vector<double> pending_;
};

}  // namespace pathreel::stats
