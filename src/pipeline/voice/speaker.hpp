#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {

/// The recordings in a folder of takes, by name. None if there is no such folder.
std::vector<std::filesystem::path> takes_in(const std::filesystem::path& folder);

/// It is an InputError unless this is a command with `{out}`.
void check_voice_command(const std::string& command);

/// Gets the sound of every line of a job's outputs, and makes their timelines wait for it. Without
/// a `command`, eSpeak NG speaks. A line that has no sound is an error that names it.
void speak_lines(PreparedOutputs& outputs, const std::optional<std::string>& command, int threads,
                 Notices& notices);

}  // namespace pathreel::pipeline
