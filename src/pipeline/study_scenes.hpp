#pragma once

#include <functional>
#include <span>

#include "scenario/scenario.hpp"
#include "storyboard/output.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// Gives the study scenes of a job's outputs their figures. A study runs once, however many show
/// it. `outputs` go with `specs`, and one without scenes is passed over. `progress` is told the
/// share of the worlds that has been searched.
void add_studies(std::span<story::Output> outputs, std::span<const scenario::OutputSpec> specs,
                 const trace::Trace& trace, int threads, Notices& notices,
                 const std::function<void(double)>& progress);

}  // namespace pathreel::pipeline
