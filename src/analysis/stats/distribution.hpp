#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/stats/interval.hpp"

namespace pathreel::stats {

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
