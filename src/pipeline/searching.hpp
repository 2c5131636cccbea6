#pragma once

#include <memory>

#include "pipeline/task.hpp"
#include "search/lineup.hpp"

namespace pathreel::pipeline {

/// A trace with the job's worlds and no runs yet. Each lineup is checked against its world.
trace::Trace build_worlds(const scenario::Job& job, bool keep_carving, Notices& notices);

/// Adds the runs to what `build_worlds` gave, and the scenario if they are recorded.
void run_searches(const scenario::Job& job, search::RunSettings settings, trace::Trace& trace);

/// The task's stored trace, or else both of the above.
std::shared_ptr<const trace::Trace> trace_of(const Task& task, search::RunSettings settings,
                                             Notices& notices);

}  // namespace pathreel::pipeline
