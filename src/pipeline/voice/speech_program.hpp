#pragma once

#include <chrono>
#include <string>

#include "base/programs/program.hpp"

namespace pathreel::pipeline {

/// It is an InputError unless this is a command with `{out}`.
void check_voice_command(const std::string& command);

/// Has a program speak one line, and returns its sound as a trimmed and levelled WAV. A program
/// that fails, hangs or writes no sound is a WorkError that names the line.
std::string spoken_wav(const std::string& line, const CommandTemplate& command,
                       const std::string& language, std::chrono::milliseconds most_time);

}  // namespace pathreel::pipeline
