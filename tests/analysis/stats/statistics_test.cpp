// Expected values are from SciPy 1.10 and NumPy 1.24, unless a test names its source.
#include <gtest/gtest.h>

#include <vector>

#include "analysis/stats/distribution.hpp"
#include "analysis/stats/figure_text.hpp"
#include "analysis/stats/pairs.hpp"

namespace pathreel::stats {
namespace {

Summary summary_of(const std::vector<double>& values) {
  Distribution distribution;
  for (const double value : values) {
    distribution.add(value);
  }
  return distribution.summary();
}

Pairs pairs_of(const std::vector<double>& xs, const std::vector<double>& ys) {
  Pairs pairs;
  for (std::size_t i = 0; i < xs.size(); ++i) {
    pairs.add(xs[i], ys[i]);
  }
  return pairs;
}

void expect_interval(const std::optional<Interval>& interval, double low, double high) {
  ASSERT_TRUE(interval);
  EXPECT_NEAR(interval->low, low, 1e-7);
  EXPECT_NEAR(interval->high, high, 1e-7);
}

TEST(Distribution, EqualsSciPy) {
  const Summary summary = summary_of({3.5, -1, 8, 8, 21.25, 0, 2});
  EXPECT_EQ(summary.count, 7);
  EXPECT_NEAR(summary.mean.value(), 5.964285714285714, 1e-12);
  EXPECT_EQ(summary.median, 3.5);
  EXPECT_NEAR(summary.deviation.value(), 7.613623441224415, 1e-12);
  EXPECT_EQ(summary.lower_quartile, 1);
  EXPECT_EQ(summary.upper_quartile, 8);
  EXPECT_EQ(summary.iqr, 7);
  EXPECT_NEAR(summary.skewness.value(), 1.5655718436661432, 1e-12);
  EXPECT_EQ(summary.least, -1);
  EXPECT_EQ(summary.most, 21.25);
  expect_interval(summary.interval, -1.0771415478532473, 13.005712976424675);
}

TEST(Distribution, InterpolatesQuantilesBetweenRepeatedValues) {
  const Summary summary = summary_of({2, 4, 4, 4, 5, 5, 7, 9});
  EXPECT_EQ(summary.lower_quartile, 4);
  EXPECT_EQ(summary.median, 4.5);
  EXPECT_EQ(summary.upper_quartile, 5.5);
  EXPECT_NEAR(summary.skewness.value(), 0.8184875533567996, 1e-12);
}

TEST(Distribution, StaysExactOverManyValuesInAnyOrder) {
  std::vector<double> values;
  for (std::int64_t i = 0; i < 100'000; ++i) {
    values.push_back(static_cast<double>(i * i % 1009));
  }
  const Summary summary = summary_of(values);
  EXPECT_NEAR(summary.mean.value(), 503.93452, 1e-10);
  EXPECT_EQ(summary.median, 504);
  EXPECT_NEAR(summary.deviation.value(), 299.85128564057317, 1e-10);
  EXPECT_EQ(summary.iqr, 518);
  EXPECT_NEAR(summary.skewness.value(), 0.0004912345572506933, 1e-12);
  EXPECT_EQ(summary_of({values.rbegin(), values.rend()}).skewness, summary.skewness);
}

TEST(Distribution, LeavesOutWhatTooFewValuesDoNotDefine) {
  EXPECT_FALSE(summary_of({}).mean || summary_of({}).median);
  const Summary one = summary_of({7});
  EXPECT_EQ(one.mean, 7);
  EXPECT_EQ(one.median, 7);
  EXPECT_FALSE(one.deviation || one.iqr || one.skewness || one.interval);
  EXPECT_TRUE(summary_of({1, 2}).deviation);
  EXPECT_FALSE(summary_of({1, 2}).skewness);
}

TEST(Distribution, EqualValuesHaveNoSpreadAndNoSkewness) {
  const Summary summary = summary_of({0.1, 0.1, 0.1});
  EXPECT_EQ(summary.mean, 0.1);
  EXPECT_EQ(summary.deviation, 0);
  EXPECT_EQ(summary.iqr, 0);
  EXPECT_FALSE(summary.skewness);
}

TEST(Statistics, TakeRoundingForNoDifference) {
  const std::vector<double> tenths{0.3, 0.1 + 0.2, 0.3};
  ASSERT_NE(tenths[0], tenths[1]);
  EXPECT_FALSE(summary_of(tenths).skewness);
  EXPECT_FALSE(pairs_of({1, 2, 4}, tenths).correlation());
  EXPECT_FALSE(pairs_of(tenths, {1, 2, 4}).line());
}

TEST(Interval, CriticalValuesOfStudentsTEqualSciPy) {
  const std::vector<std::pair<int, double>> table{
      {1, 12.706204736432095},     {2, 4.302652729911275},    {3, 3.182446305284263},
      {4, 2.7764451051977987},     {9, 2.2621571627409915},   {30, 2.0422724563012373},
      {199, 1.971956544249395},    {200, 1.9718962236316089}, {999, 1.9623414611334487},
      {999'999, 1.959966356816479}};
  for (const auto& [degrees, critical] : table) {
    EXPECT_NEAR(t_critical(degrees), critical, 1e-8) << degrees;
  }
}

TEST(Interval, OfARateIsWilsons) {
  expect_interval(Rate{81, 263}.interval(), 0.2552885198782742, 0.36620957698280004);
  expect_interval(Rate{0, 20}.interval(), 0, 0.16112515805281935);
  expect_interval(Rate{29, 29}.interval(), 0.8830302015002592, 1);
  EXPECT_FALSE(Rate{}.interval() || Rate{}.share());
}

TEST(Pairs, FitsTheFirstOfAnscombesQuartet) {
  const Pairs pairs = pairs_of({10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5},
                               {8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68});
  EXPECT_NEAR(pairs.correlation().value(), 0.8164205163448399, 1e-12);
  EXPECT_NEAR(pairs.line().value().slope, 0.5000909090909091, 1e-12);
  EXPECT_NEAR(pairs.line().value().intercept, 3.0000909090909103, 1e-12);
}

TEST(Pairs, GivesThePairedIntervalOfStudentsSleepData) {
  const Pairs pairs = pairs_of({0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2},
                               {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4});
  EXPECT_NEAR(pairs.difference().value(), -1.58, 1e-12);
  expect_interval(pairs.difference_interval(), -2.459885763254729, -0.7001142367452712);
  expect_interval(pairs.swapped().difference_interval(), 0.7001142367452712, 2.459885763254729);
  EXPECT_EQ(pairs.lower(), 9);
  EXPECT_EQ(pairs.equal(), 1);
  EXPECT_EQ(pairs.swapped().higher(), 9);
}

TEST(Pairs, GivesTheRatioOfMeansWithItsInterval) {
  const Pairs pairs = pairs_of({301, 250, 280, 190, 310, 275}, {323, 300, 318, 260, 322, 305});
  EXPECT_NEAR(pairs.ratio().value(), 0.8785557986870898, 1e-12);
  expect_interval(pairs.ratio_interval(), 0.7978935148257714, 0.9592180825484081);
}

TEST(Pairs, HasNoCorrelationUnlessBothVary) {
  EXPECT_FALSE(pairs_of({}, {}).correlation() || pairs_of({}, {}).difference());
  EXPECT_FALSE(pairs_of({1}, {2}).line() || pairs_of({1}, {2}).ratio_interval());
  EXPECT_FALSE(pairs_of({0.1, 0.1, 0.1}, {1, 2, 3}).line());
  const Pairs flat = pairs_of({1, 2, 3}, {0.1, 0.1, 0.1});
  EXPECT_FALSE(flat.correlation());
  EXPECT_EQ(flat.line().value().slope, 0);
  EXPECT_FALSE(pairs_of({1, 2}, {0, 0}).ratio());
}

TEST(FigureText, NeverRoundsAShareToAllOrNothing) {
  EXPECT_EQ(percent_text(0), "0%");
  EXPECT_EQ(percent_text(1), "100%");
  EXPECT_EQ(percent_text(0.374), "37%");
  EXPECT_EQ(percent_text(0.998), "99.8%");
  EXPECT_EQ(percent_text(0.999999), "99.9999%");
  EXPECT_EQ(percent_text(0.00002), "0.002%");
  EXPECT_EQ(percent_text(18.8), "1,880%");
  EXPECT_EQ(percent_text(std::nullopt), "–");
}

TEST(FigureText, GroupsDigitsAndHasNoNegativeZero) {
  EXPECT_EQ(fixed_text(-1234567.891, 2), "-1,234,567.89");
  EXPECT_EQ(fixed_text(-0.001, 2), "0.00");
  EXPECT_EQ(json_number(100 - 99.414213562), "0.585786438");
}

}  // namespace
}  // namespace pathreel::stats
