#pragma once

#include <string>

#include "paint/parts/text.hpp"

namespace pathreel::paint {

/// The size of captions and of a cue's words, where there is room for it.
int speech_size(const Stage& stage);

/// A centred text with its lines evened out, so that no word is left alone on the last.
canvas::Text balanced(const Stage& stage, canvas::Text text);

/// Words with no-break spaces inside "(3, 5)" and "f = 14". Other brackets may still be broken.
std::string unbroken(const std::string& words);

}  // namespace pathreel::paint
