#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/study/study_totals.hpp"
#include "storyboard/chart_data.hpp"

namespace pathreel::study {

/// What one plot of a study shows: a measure of the runs, or their cost over the optimum.
class PlottedMeasure {
 public:
  /// By a name that `look.measures` takes.
  explicit PlottedMeasure(std::string_view name);

  [[nodiscard]] std::string title() const;
  /// What a plot says if no entry has a value.
  [[nodiscard]] std::string if_empty(std::span<const StudyTotals> studies) const;
  /// Nothing for an entry that has no value. Shares are given in per cent.
  [[nodiscard]] std::optional<story::BoxPlot::Box> box(const EntryRecord& entry) const;
  /// Warns if the plot leaves out paths whose optimum is not known.
  void warn_of_gaps(std::span<const StudyTotals> studies, Notices& notices) const;

 private:
  std::optional<stats::Measure> measure_;  ///< Empty for the cost over the optimum.
};

/// Those of the `names`. Without any: the nodes expanded, and the cost or with coins the score.
std::vector<PlottedMeasure> plotted_measures(std::span<const StudyTotals> studies,
                                             std::vector<std::string> names);

}  // namespace pathreel::study
