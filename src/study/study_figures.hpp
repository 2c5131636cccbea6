#pragma once

#include <span>

#include "storyboard/figures.hpp"
#include "study/survey.hpp"

namespace pathreel::study {

/// Box plots for one survey, or growth curves for several that differ in one swept key.
story::Figures study_figures(std::span<const Survey> surveys);

}  // namespace pathreel::study
