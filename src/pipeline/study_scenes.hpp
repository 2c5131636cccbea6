#pragma once

#include <functional>

#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {

/// Gives the study scenes of a job's outputs their charts. A study runs once, however many outputs
/// show it. `progress` is told the share of the worlds that has been searched.
void run_studies(PreparedOutputs& outputs, int threads, Notices& notices,
                 const std::function<void(double)>& progress);

}  // namespace pathreel::pipeline
