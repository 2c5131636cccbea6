#pragma once

#include <memory>

#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// The painter for the scene's `show` and layout.
std::unique_ptr<ScenePainter> make_scene_painter(const SceneContext& context);

// These are the rows of its table, each in a file of its own.

/// A card for each panel, all on one clock, with a legend, a chart and a closing comparison.
std::unique_ptr<ScenePainter> make_race_painter(const SceneContext& context);

/// The worlds alone.
std::unique_ptr<ScenePainter> make_bare_painter(const SceneContext& context);

/// One or two searches, each with its pseudocode, its frontier in order and a caption.
std::unique_ptr<ScenePainter> make_explain_painter(const SceneContext& context);

/// A title and a few words. Words that cannot fit the frame are an InputError.
std::unique_ptr<ScenePainter> make_title_card_painter(const SceneContext& context);

/// Draws a scene's figures: a dashboard, a study or a contact sheet.
std::unique_ptr<ScenePainter> make_chart_painter(const SceneContext& context);

}  // namespace pathreel::paint
