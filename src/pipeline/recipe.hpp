#pragma once

#include <filesystem>
#include <string>

#include "base/value.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// What an MP4 carries so that its runs can be made again.
struct Recipe {
  Value scenario;  ///< With its maps written out.
  std::string digest;
};

/// A line with the trace's digest, then its scenario as YAML. Empty if it has no scenario.
std::string recipe_text(const trace::Trace& trace);

/// A video without a recipe is an InputError.
Recipe read_recipe(const std::filesystem::path& video);

}  // namespace pathreel::pipeline
