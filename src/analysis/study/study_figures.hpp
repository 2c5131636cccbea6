#pragma once

#include <span>

#include "analysis/study/survey.hpp"
#include "storyboard/figures.hpp"

namespace pathreel::study {

/// Box plots for one survey, or growth curves for several that differ in one swept key.
story::Figures study_figures(std::span<const Survey> surveys);

}  // namespace pathreel::study
