#pragma once

#include "paint/stage.hpp"

namespace pathreel::paint {

/// The height of a question's card with type of `size`, whether it stands or is answered.
int quiz_height(const Stage& stage, const timeline::Question& question, int width, int size);

/// Draws a question on its card, with type of at most `size`.
void paint_quiz(canvas::Picture& picture, const Stage& stage, Rect card,
                const timeline::Question& question, int size);

}  // namespace pathreel::paint
