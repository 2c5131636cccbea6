#pragma once

#include <span>

#include "pipeline/loaded_job.hpp"

namespace pathreel::pipeline {

/// One job in which the runs of several traces and scenarios of one world race side by side.
/// It has the look of the first that has a scenario. A scenario is searched at once.
LoadedJob load_race(std::span<const Input> inputs, const scenario::Overrides& overrides);

/// What to call one of several files: by its name or, where each student's folder has a file of
/// that name, by its folder's.
std::string name_among(const Input& input, std::span<const Input> inputs);

}  // namespace pathreel::pipeline
