#pragma once

#include <string>
#include <vector>

#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {

/// One thing that the voice says.
struct ScriptLine {
  std::string spoken;
  /// The name of its recording without an extension. It depends on `spoken` alone.
  std::string take;
  std::vector<std::string> written;  ///< The lines on screen that are spoken so.
};

/// Whether the output has a voice, and has sound or must keep time with a video that has.
bool follows_voice(const story::Output& output);

/// What these outputs say, each line once, in the order in which it is first heard.
std::vector<ScriptLine> script_of(const PreparedOutputs& outputs);

/// The script as CSV, with the columns `file` and `line`.
std::string script_csv(const std::vector<ScriptLine>& script);

}  // namespace pathreel::pipeline
