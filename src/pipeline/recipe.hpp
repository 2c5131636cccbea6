#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/value.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// What an MP4 carries so that its runs can be made again.
struct Recipe {
  Value scenario;  ///< With its maps written out.
  std::string digest;
  /// For a clip of one scene: the only problems that were searched, and that the digest covers.
  std::optional<std::vector<std::size_t>> searched{};
};

/// A line with the trace's digest, then its scenario as YAML. Empty if it has no scenario.
std::string recipe_text(const trace::Trace& trace);

/// The files that a recipe only names, with their checksums, because their worlds are too large.
std::vector<std::string> files_not_carried(const trace::Trace& trace);

/// A video without a recipe is an InputError.
Recipe read_recipe(const std::filesystem::path& video);

}  // namespace pathreel::pipeline
