#pragma once

#include "base/error.hpp"
#include "timeline/text/fill_figures.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::timeline {

/// A scene's title, subtitle and text with their figures filled in, and a card's formulas read.
/// The title of the whole film stands in other scenes too, so it has no formulas.
SceneTexts scene_words(const story::Storyboard& storyboard, const FigureContext& context,
                       Errors& errors);

}  // namespace pathreel::timeline
