#pragma once

#include <memory>

#include "paint/stage.hpp"

namespace pathreel::paint {

/// The painter for the scene's `show` and layout.
std::unique_ptr<ScenePainter> make_scene_painter(const Stage& stage);

}  // namespace pathreel::paint
