#pragma once

#include <memory>

#include "paint/stage.hpp"

namespace pathreel::paint {

/// Draws a scene's figures: a dashboard, a study or a contact sheet.
std::unique_ptr<ScenePainter> make_chart_painter(const Stage& stage);

}  // namespace pathreel::paint
