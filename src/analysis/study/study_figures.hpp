#pragma once

#include <span>

#include "analysis/study/survey.hpp"
#include "storyboard/chart_data.hpp"

namespace pathreel::study {

/// Box plots for one survey, or growth curves for several that differ in one swept key.
story::ChartData study_figures(std::span<const Survey> surveys);

}  // namespace pathreel::study
