#include "analysis/study/plotted_measure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/study/findings.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"

namespace pathreel::study {
namespace {

/// How many of the paths that were found have a cost over the optimum.
stats::Rate paths_with_optimum(std::span<const StudyTotals> studies) {
  stats::Rate rate;
  for (const StudyTotals& totals : studies) {
    for (const EntryRecord& entry : totals.entries()) {
      rate.hits += entry.excess_cost.summary().count;
      rate.trials += entry.found.hits;
    }
  }
  return rate;
}

}  // namespace

PlottedMeasure::PlottedMeasure(std::string_view name) {
  const auto* row = std::ranges::find(stats::measures, name, &stats::MeasureInfo::name);
  if (row != stats::measures.end()) {
    measure_ = row->measure;
  }
}

std::string PlottedMeasure::title() const {
  if (!measure_) {
    return phrase("chart.in_percent", {{"measure", phrase("study.excess_cost")}});
  }
  const std::string heading = translated(stats::info(*measure_).heading, "measure.");
  return measure_ == stats::Measure::efficiency ? phrase("chart.in_percent", {{"measure", heading}})
                                                : heading;
}

std::string PlottedMeasure::if_empty(std::span<const StudyTotals> studies) const {
  return phrase(!measure_ && paths_with_optimum(studies).trials > 0 ? "chart.no_optimum"
                                                                    : "chart.no_path");
}

std::optional<story::BoxPlot::Box> PlottedMeasure::box(const EntryRecord& entry) const {
  const stats::Summary summary = measure_ ? entry.summary(*measure_) : entry.excess_cost.summary();
  if (!summary.mean) {
    return std::nullopt;
  }
  const stats::Measure written_as = measure_.value_or(stats::Measure::efficiency);
  const double unit = written_as == stats::Measure::efficiency ? 100 : 1;
  const auto plotted = [&](std::optional<double> value) { return value.value_or(0) * unit; };
  const stats::Interval interval =
      summary.interval.value_or(stats::Interval{*summary.mean, *summary.mean});
  return story::BoxPlot::Box{plotted(summary.least),
                             plotted(summary.lower_quartile),
                             plotted(summary.median),
                             plotted(summary.upper_quartile),
                             plotted(summary.most),
                             {plotted(summary.mean), plotted(interval.low), plotted(interval.high)},
                             mean_text(written_as, summary)};
}

void PlottedMeasure::warn_of_gaps(std::span<const StudyTotals> studies, Notices& notices) const {
  if (measure_) {
    return;
  }
  if (const stats::Rate known = paths_with_optimum(studies); known.hits < known.trials) {
    notices.warn(
        fmt::format("excess_cost leaves out {} of {}, whose optimum is not known or not above 0",
                    with_commas(known.trials - known.hits), counted(known.trials, "path")));
  }
}

std::vector<PlottedMeasure> plotted_measures(std::span<const StudyTotals> studies,
                                             std::vector<std::string> names) {
  if (names.empty()) {
    const bool coins = std::ranges::count(studies, stats::Scope::coins, &StudyTotals::scope) > 0;
    names = {"expanded", coins ? "score" : "cost"};
  }
  return std::vector<PlottedMeasure>(names.begin(), names.end());
}

}  // namespace pathreel::study
