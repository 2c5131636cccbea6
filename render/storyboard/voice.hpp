#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "base/location.hpp"

namespace pathreel::story {

/// Words that a scenario wants spoken otherwise than they are written.
struct SpokenForm {
  std::string written;
  std::string spoken;
};

/// The sound of one line, trimmed and levelled.
struct SpeechClip {
  std::filesystem::path file;
  double seconds = 0;
};

/// The `voice` key of a scenario.
struct Voice {
  std::filesystem::path folder;  ///< Of the lecturer's recordings; empty for a speech program.
  std::vector<SpokenForm> forms;
  Location where;
  /// By the line as it is written. It is empty until the lines have been spoken.
  std::map<std::string, SpeechClip> clips{};
};

}  // namespace pathreel::story
