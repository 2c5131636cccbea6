#pragma once

#include <cstdint>
#include <optional>

#include "analysis/stats/distribution.hpp"
#include "storyboard/chart_data.hpp"

namespace pathreel::stats {

/// Pairs of values, in constant memory: for a correlation, or for a paired comparison of x with y.
class Pairs {
 public:
  void add(double x, double y);

  /// The same pairs with x and y changed round.
  [[nodiscard]] Pairs swapped() const;

  [[nodiscard]] std::int64_t count() const { return count_; }
  /// How often x was below y, equal to it, and above it.
  [[nodiscard]] std::int64_t lower() const { return lower_; }
  [[nodiscard]] std::int64_t equal() const { return count_ - lower_ - higher_; }
  [[nodiscard]] std::int64_t higher() const { return higher_; }

  /// Pearson's r; none unless both x and y vary.
  [[nodiscard]] std::optional<double> correlation() const;
  /// The least-squares line of y on x; none unless x varies.
  [[nodiscard]] std::optional<story::FitLine> line() const;

  /// The mean of x − y, and its paired t interval.
  [[nodiscard]] std::optional<double> difference() const;
  [[nodiscard]] std::optional<Interval> difference_interval() const;
  /// The mean of x over the mean of y, which must be above 0, and the ratio estimator's interval.
  [[nodiscard]] std::optional<double> ratio() const;
  [[nodiscard]] std::optional<Interval> ratio_interval() const;

 private:
  /// The sample standard deviation of x − factor × y.
  [[nodiscard]] double residual_deviation(double factor) const;

  std::int64_t count_ = 0;
  std::int64_t lower_ = 0;
  std::int64_t higher_ = 0;
  double mean_x_ = 0;
  double mean_y_ = 0;
  double xx_ = 0;  ///< Sums of products of the distances from the means.
  double yy_ = 0;
  double xy_ = 0;
};

}  // namespace pathreel::stats
