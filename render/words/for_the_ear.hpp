#pragma once

#include <span>
#include <string>
#include <string_view>

#include "storyboard/voice.hpp"

namespace pathreel::words {

/// A line as it is to be spoken, in the thread's language: "A star", "g plus h", and no brackets.
/// The scenario's own forms come first, and what they give is left as it is.
std::string for_the_ear(std::string_view line, std::span<const story::SpokenForm> forms);

}  // namespace pathreel::words
