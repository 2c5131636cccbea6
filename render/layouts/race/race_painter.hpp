#pragma once

#include <memory>

#include "paint/stage.hpp"

namespace pathreel::paint::race {

/// A card for each panel, all on one clock, with a legend, a chart and a closing comparison.
std::unique_ptr<ScenePainter> make_race_painter(const Stage& stage);

/// The worlds alone.
std::unique_ptr<ScenePainter> make_bare_painter(const Stage& stage);

/// Throws the InputError for a frame that cannot hold the scene's panels.
[[noreturn]] void refuse_small_frame(const Stage& stage);

}  // namespace pathreel::paint::race
