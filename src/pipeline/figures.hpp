#pragma once

#include <map>

#include "scenario/scenario.hpp"
#include "storyboard/output.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// Whether the format holds pictures.
bool is_drawn(story::Format format);

/// Works out the figures of each dashboard, and runs each study. `studies` go by scene.
void add_figures(story::Storyboard& storyboard,
                 const std::map<std::size_t, scenario::StudySpec>& studies,
                 const trace::Trace& trace, int threads, Notices& notices);

}  // namespace pathreel::pipeline
