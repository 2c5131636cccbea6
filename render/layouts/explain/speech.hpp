#pragma once

#include "paint/text.hpp"

namespace pathreel::paint {

/// The size of captions and of a cue's words, where there is room for it.
int speech_size(const Stage& stage);

/// A centred text with its lines evened out, so that no word is left alone on the last. Two
/// lines part between sentences where they can.
canvas::Text balanced(const Stage& stage, canvas::Text text);

}  // namespace pathreel::paint
