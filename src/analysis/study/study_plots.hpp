#pragma once

#include <span>

#include "analysis/study/study_totals.hpp"
#include "storyboard/chart_data.hpp"

namespace pathreel::study {

/// Box plots for one study, or growth curves for several that differ in one swept key.
story::ChartData study_plots(std::span<const StudyTotals> studies);

}  // namespace pathreel::study
