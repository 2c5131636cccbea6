#include "analysis/stats/distribution.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/stats/measure.hpp"

namespace pathreel::stats {

void Distribution::add(double value) {
  pending_.push_back(value);
  // Waiting for a share of the bins keeps the cost of merging constant for each value.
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
