#pragma once

#include <vector>

#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"
#include "storyboard/output.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// A film as slides: each cue's words, each question and its answer, and each scene's end.
std::vector<canvas::Picture> paint_deck(const trace::Trace& trace, const story::Output& output,
                                        canvas::Typesetter& typesetter);

}  // namespace pathreel::pipeline
