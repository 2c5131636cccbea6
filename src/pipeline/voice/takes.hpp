#pragma once

#include <filesystem>
#include <vector>

#include "pipeline/voice/script.hpp"

namespace pathreel::pipeline {

/// The recordings in a folder of takes, by name. None if there is no such folder.
std::vector<std::filesystem::path> takes_in(const std::filesystem::path& folder);

/// The recording of each line, from the voice's folder. An InputError names every missing one.
std::vector<std::filesystem::path> find_takes(const std::vector<ScriptLine>& script,
                                              const story::Voice& voice);

}  // namespace pathreel::pipeline
