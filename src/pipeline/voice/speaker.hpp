#pragma once

#include <optional>
#include <string>

#include "base/error.hpp"
#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {

/// If the outputs are spoken by takes, an InputError names every line that lacks one.
void check_takes(const PreparedOutputs& outputs);

/// Gets the sound of every line of a job's outputs, and makes their timelines wait for it. Without
/// a `command`, eSpeak NG speaks. A line that has no sound is an error that names it.
void speak_lines(PreparedOutputs& outputs, const std::optional<std::string>& command, int threads,
                 Notices& notices);

}  // namespace pathreel::pipeline
