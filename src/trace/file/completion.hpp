#pragma once

#include "trace/trace.hpp"

// What a trace in the minimal form leaves out is worked out here, as far as it is certain.
namespace pathreel::trace::file {

/// Gives pushes their parents and expansions their figures. A repeated push becomes an
/// improvement or a reopening if it is one, and otherwise goes.
void complete_events(Run& run);

/// Adds the totals that follow from the run's events and samples to an empty `result`.
void count_nodes(const Run& run, Result& result);

}  // namespace pathreel::trace::file
