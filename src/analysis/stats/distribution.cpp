#include "analysis/stats/distribution.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include "analysis/stats/measures.hpp"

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

void Distribution::add(double value) {
  pending_.push_back(value);
  // Values wait until there are many for the number of bins, so merging costs each a constant time.
  if (pending_.size() >= 256 + bins_.size() / 4) {
    bins_ = merged();
    pending_.clear();
  }
}

std::vector<Distribution::Bin> Distribution::merged() const {
  std::vector<double> fresh = pending_;
  std::sort(fresh.begin(), fresh.end());
  std::vector<Bin> bins;
  bins.reserve(bins_.size() + fresh.size());
  auto old = bins_.begin();
  for (const double value : fresh) {
    for (; old != bins_.end() && old->value <= value; ++old) {
      bins.push_back(*old);
    }
    if (bins.empty() || bins.back().value != value) {
      bins.push_back({value, 0});
    }
    ++bins.back().count;
  }
  bins.insert(bins.end(), old, bins_.end());
  return bins;
}

double Distribution::quantile(const std::vector<Bin>& bins, std::int64_t count, double share) {
  const double position = share * static_cast<double>(count - 1);
  const auto rank = static_cast<std::int64_t>(position);
  auto bin = bins.begin();
  std::int64_t passed = bin->count;
  while (passed <= rank) {
    passed += (++bin)->count;
  }
  if (passed > rank + 1 || passed == count) {
    return bin->value;
  }
  return bin->value + (position - static_cast<double>(rank)) * ((bin + 1)->value - bin->value);
}

Summary Distribution::summary() const {
  const std::vector<Bin> bins = merged();
  Summary summary;
  if (bins.empty()) {
    return summary;
  }
  // Summing from the least value gives equal values exactly their own mean.
  const double least = bins.front().value;
  double excess = 0;
  for (const Bin& bin : bins) {
    summary.count += bin.count;
    excess += (bin.value - least) * static_cast<double>(bin.count);
  }
  const auto n = static_cast<double>(summary.count);
  const double mean = least + excess / n;
  summary.mean = mean;
  summary.least = least;
  summary.most = bins.back().value;
  summary.lower_quartile = quantile(bins, summary.count, 0.25);
  summary.median = quantile(bins, summary.count, 0.5);
  summary.upper_quartile = quantile(bins, summary.count, 0.75);
  if (summary.count < 2) {
    return summary;
  }

  double squares = 0;
  double cubes = 0;
  for (const Bin& bin : bins) {
    const double off = bin.value - mean;
    squares += off * off * static_cast<double>(bin.count);
    cubes += off * off * off * static_cast<double>(bin.count);
  }
  const double deviation = std::sqrt(squares / (n - 1));
  summary.deviation = deviation;
  summary.interval = mean_interval(mean, deviation, summary.count);
  summary.iqr = *summary.upper_quartile - *summary.lower_quartile;
  if (summary.count > 2 && !same(least, bins.back().value)) {
    summary.skewness = n / ((n - 1) * (n - 2)) * cubes / (deviation * deviation * deviation);
  }
  return summary;
}

}  // namespace pathreel::stats
