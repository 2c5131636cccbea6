#pragma once

#include <memory>

#include "paint/stage.hpp"

namespace pathreel::paint {

/// One or two searches, each with its pseudocode, its frontier in order and a caption.
std::unique_ptr<ScenePainter> make_explain_painter(const Stage& stage);

/// A title and a few words. Words that cannot fit the frame are an InputError.
std::unique_ptr<ScenePainter> make_title_card_painter(const Stage& stage);

}  // namespace pathreel::paint
