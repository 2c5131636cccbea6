#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/study/study_totals.hpp"
#include "storyboard/chart_data.hpp"

namespace pathreel::study {

/// Box plots for one study, or growth curves for several that differ in one swept key.
/// `measures` are the names that `look.measures` takes; with none, effort and cost are plotted.
story::ChartData study_plots(std::span<const StudyTotals> studies,
                             const std::vector<std::string>& measures, Notices& notices);

}  // namespace pathreel::study
