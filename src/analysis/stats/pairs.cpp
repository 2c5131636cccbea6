#include "analysis/stats/pairs.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/stats/measures.hpp"

namespace pathreel::stats {
namespace {

bool varies(double mean, double squares, std::int64_t count) {
  return count > 1 &&
         !same(mean, mean + std::sqrt(std::max(0.0, squares) / static_cast<double>(count)));
}

}  // namespace

// Welford's update, which stays accurate where sums of squares would cancel.
void Pairs::add(double x, double y) {
  ++count_;
  if (!same(x, y)) {
    ++(x < y ? lower_ : higher_);
  }
  const double off_x = x - mean_x_;
  const double off_y = y - mean_y_;
  mean_x_ += off_x / static_cast<double>(count_);
  mean_y_ += off_y / static_cast<double>(count_);
  xx_ += off_x * (x - mean_x_);
  yy_ += off_y * (y - mean_y_);
  xy_ += off_x * (y - mean_y_);
}

Pairs Pairs::swapped() const {
  Pairs other = *this;
  std::swap(other.lower_, other.higher_);
  std::swap(other.mean_x_, other.mean_y_);
  std::swap(other.xx_, other.yy_);
  return other;
}

std::optional<double> Pairs::correlation() const {
  if (!varies(mean_x_, xx_, count_) || !varies(mean_y_, yy_, count_)) {
    return std::nullopt;
  }
  return std::clamp(xy_ / std::sqrt(xx_ * yy_), -1.0, 1.0);
}

std::optional<story::FitLine> Pairs::line() const {
  if (!varies(mean_x_, xx_, count_)) {
    return std::nullopt;
  }
  const double slope = xy_ / xx_;
  return story::FitLine{slope, mean_y_ - slope * mean_x_};
}

double Pairs::residual_deviation(double factor) const {
  const double squares = std::max(0.0, xx_ - 2 * factor * xy_ + factor * factor * yy_);
  return count_ < 2 ? 0 : std::sqrt(squares / static_cast<double>(count_ - 1));
}

std::optional<double> Pairs::difference() const {
  if (count_ == 0) {
    return std::nullopt;
  }
  return mean_x_ - mean_y_;
}

std::optional<Interval> Pairs::difference_interval() const {
  return mean_interval(mean_x_ - mean_y_, residual_deviation(1), count_);
}

std::optional<double> Pairs::ratio() const {
  if (mean_y_ <= 0) {
    return std::nullopt;
  }
  return mean_x_ / mean_y_;
}

std::optional<Interval> Pairs::ratio_interval() const {
  const std::optional<double> factor = ratio();
  if (!factor) {
    return std::nullopt;
  }
  return mean_interval(*factor, residual_deviation(*factor) / mean_y_, count_);
}

}  // namespace pathreel::stats
