#pragma once

#include "base/error.hpp"
#include "storyboard/storyboard.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// Removes each cue that never fires on these runs, or that quotes a figure which they lack. A note
/// says why.
void drop_misfit_cues(const trace::Trace& trace, story::Storyboard& storyboard, Notices& notices);

}  // namespace pathreel::pipeline
